// Noticing that the reader has looked at an answer, and keeping them from doing so by accident.
setpress.watchAnswers = (answers, isPlaying, onReveal, signal) => {
  "use strict";
  const texts = [...answers.querySelectorAll("[data-answer]")].map((answer) => answer.firstChild);

  function checkSelection() {
    const selection = getSelection();
    if (selection.isCollapsed || !selection.rangeCount) return;
    if (texts.some((text) => selection.getRangeAt(0).intersectsNode(text))) onReveal();
  }

  function refuseSelectAll(event) {
    const isSelectAll = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "a";
    if (isSelectAll && isPlaying() && !event.target.closest?.("input, textarea")) event.preventDefault();
  }

  document.addEventListener("selectionchange", checkSelection, { signal });
  document.addEventListener("keydown", refuseSelectAll, { signal });
  answers.addEventListener("toggle", (event) => event.target.open && onReveal(), true);
  answers.querySelector("a").addEventListener("click", onReveal);
};

// The answers page ends the attempt however the reader came to it.
for (const page of document.querySelectorAll("[data-reveals]")) {
  const puzzle = { series: page.dataset.series, date: page.dataset.date, board: page.dataset.reveals };
  const attempt = setpress.records.attempt(puzzle);
  if (attempt.state === "playing") setpress.records.save(puzzle, { ...attempt, state: "revealed" });
}
