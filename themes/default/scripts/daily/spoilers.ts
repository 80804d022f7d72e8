// Noticing that the reader has looked at an answer, and keeping them from doing so by accident.
import { all, closest, datum, one } from "../dom";
import { attemptAt, saveAttempt } from "./records";

export function watchAnswers(answers: HTMLElement, isPlaying: () => boolean, onReveal: () => void, signal: AbortSignal): void {
  const texts = all("[data-answer]", answers).map((answer) => answer.childNodes[0]);

  function checkSelection() {
    const selection = getSelection();
    if (!selection?.rangeCount || selection.isCollapsed) return;
    if (texts.some((text) => selection.getRangeAt(0).intersectsNode(text))) onReveal();
  }

  function refuseSelectAll(event: KeyboardEvent) {
    const isSelectAll = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "a";
    if (isSelectAll && isPlaying() && !closest(event, "input, textarea")) event.preventDefault();
  }

  document.addEventListener("selectionchange", checkSelection, { signal });
  document.addEventListener("keydown", refuseSelectAll, { signal });
  answers.addEventListener("toggle", (event) => (event.target as HTMLDetailsElement).open && onReveal(), true);
  one("a", answers).addEventListener("click", onReveal);
}

/** The answers page ends the attempt however the reader came to it. */
export function noteAnswersPage(page: HTMLElement): void {
  const puzzle = { series: datum(page, "series"), date: datum(page, "date"), board: datum(page, "reveals") };
  const attempt = attemptAt(puzzle);
  if (attempt.state === "playing") saveAttempt(puzzle, { ...attempt, state: "revealed" });
}
