// Of the boards on a page, the one being played: the one last touched, or else the one most in view.
// Only it gets the keys, and only its timer runs.
setpress.attention = (() => {
  "use strict";
  const boards = new Map();
  let touched = null;
  let current = null;

  function update() {
    const inView = [...boards.values()].filter((board) => board.share > 0);
    const next = inView.includes(touched) ? touched : inView.sort((a, b) => b.share - a.share)[0];
    if (next === current) return;
    current?.onChange(false);
    current = next;
    current?.onChange(true);
  }

  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio } of entries) {
        if (boards.has(target)) boards.get(target).share = intersectionRatio;
      }
      update();
    },
    { threshold: [0, 0.1, 0.3, 0.5, 0.7, 0.9, 1] },
  );

  // Returns a function that stops watching.
  function watch(element, onChange, onKey) {
    const board = { share: boards.size ? 0 : 1, onChange, onKey };
    boards.set(element, board);
    observer.observe(element);
    for (const type of ["pointerdown", "focusin"]) {
      element.parentElement.addEventListener(type, () => {
        touched = board;
        board.share ||= 0.01;
        update();
      });
    }
    update();
    return () => {
      boards.delete(element);
      observer.unobserve(element);
      update();
    };
  }

  document.addEventListener("keydown", (event) => {
    const board = boards.size === 1 ? [...boards.values()][0] : current;
    if (setpress.keys.isForGame(event) && board?.onKey(event)) touched = board;
  });

  return { watch };
})();
