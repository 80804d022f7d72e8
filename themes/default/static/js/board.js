// A board whose cards can be picked by pointer or key. It judges picks, and leaves the rest to its game:
// `game.rules`, `game.mayPick()`, `game.onSet(positions)` and `game.onMiss(why, isFinal)`. The game
// may also fix the `keyMode`, and the number of `rows` that keys are laid out for.
setpress.createBoard = (element, game) => {
  "use strict";
  const { keys, preferences } = setpress;
  const picked = new Set();
  const listening = new AbortController();
  const { signal } = listening;
  const buttons = () => [...element.children];
  const keyMode = () => game.keyMode ?? preferences.get("keys");
  const codeAt = (position) => element.children[position].dataset.card;

  function shape() {
    const columns = getComputedStyle(element).gridTemplateColumns.split(" ").length;
    return [columns, game.rows ?? Math.ceil(element.children.length / columns)];
  }

  function show() {
    const grid = shape();
    buttons().forEach((button, position) => {
      if (!codeAt(position)) return;
      button.setAttribute("aria-pressed", picked.has(position));
      if (keyMode() === "board") button.dataset.key = keys.capOf(keys.codeFor(position, ...grid));
    });
  }

  function clear() {
    picked.clear();
    show();
  }

  function flash(positions, verdict) {
    for (const button of positions.map((position) => element.children[position])) {
      delete button.dataset.flash;
      void button.offsetWidth; // restarts the animation
      button.dataset.flash = verdict;
    }
  }

  function toggle(position) {
    if (!codeAt(position) || !game.mayPick()) return;
    if (!picked.delete(position)) picked.add(position);
    const positions = [...picked].sort((a, b) => a - b);
    const cards = positions.map(codeAt);
    const isSet = game.rules.isSet(cards);
    const isFinal = isSet || cards.length === game.rules.pickSize;
    if (isFinal) {
      picked.clear();
      flash(positions, isSet ? "right" : "wrong");
    }
    show();
    if (isSet) game.onSet(positions);
    else if (cards.length >= 3) game.onMiss(game.rules.whyNot(cards, preferences.get("palette") === "mono"), isFinal);
  }

  function focusNext(position, step) {
    const next = element.children[position + step];
    if (next && !next.dataset.card) focusNext(position + step, step);
    else next?.focus();
  }

  // Returns whether the key was one of the board's.
  function press(event) {
    const [columns, height] = shape();
    const position = keys.positionOf(event, keyMode(), element.children.length, columns, height);
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    const focused = buttons().indexOf(event.target);
    if (event.key === "Escape") clear();
    else if (position >= 0) toggle(position);
    else if (step && focused >= 0) focusNext(focused, step);
    else return false;
    event.preventDefault();
    return true;
  }

  function mark(positions) {
    buttons().forEach((button, position) => button.classList.toggle("hinted", positions.includes(position)));
  }

  // Without scripts a card is only a picture.
  for (const card of element.querySelectorAll("div.card")) {
    const button = document.createElement("button");
    for (const name of ["class", "data-card", "aria-label"]) button.setAttribute(name, card.getAttribute(name));
    button.append(...card.childNodes);
    card.replaceWith(button);
  }
  element.addEventListener("click", (event) => {
    const button = event.target.closest(".card");
    if (button) toggle(buttons().indexOf(button));
  });
  element.addEventListener("animationend", (event) => delete event.target.dataset.flash);
  document.addEventListener("setpress:preferences", show, { signal });
  window.addEventListener("resize", show, { signal });
  show();

  return { clear, press, mark, close: () => listening.abort() };
};
