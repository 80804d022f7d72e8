// Noticing that the reader has looked at an answer, and keeping them from doing so by accident.
import { all, datum } from "../page/dom";
import { type Attempt, LOOK, note } from "../reader/attempt";
import { changeAttempt } from "../reader/records";

/** Whether a selection takes in a letter of this answer, and not just its edge or its padding. */
function shows(range: Range, answer: HTMLElement): boolean {
  const text = answer.childNodes[0];
  if (!answer.offsetWidth || !range.intersectsNode(text)) return false;
  const start = range.startContainer === text ? range.startOffset : 0;
  return /\S/.test(answer.textContent.slice(start, range.endContainer === text ? range.endOffset : undefined));
}

/** Calls `onShow` with the list's items whose answers are on show, whenever those may have changed. */
export function watchAnswers(list: HTMLElement, onShow: (items: HTMLElement[]) => void, signal: AbortSignal): void {
  // A selection that starts outside the boxes, as select-all does, passes over the answers without showing them.
  const veil = (isVeiled: boolean) => list.classList.toggle("veiled", isVeiled);
  const isInside = (event: Event) => all("[data-answer]", list).some((answer) => answer.contains(event.target as Node));
  let isPressed = false;

  function check() {
    const selection = getSelection();
    const range = selection?.rangeCount && !selection.isCollapsed ? selection.getRangeAt(0) : null;
    if (!range && !isPressed) veil(false);
    const isHighlighted = (item: HTMLElement) => range && !list.matches(".veiled") && all("[data-answer]", item).some((answer) => shows(range, answer));
    onShow(all("li:not(.found)", list).filter((item) => item.querySelector("[open]") ?? isHighlighted(item)));
  }

  const on = (type: string, listener: (event: Event) => unknown) => document.addEventListener(type, listener, { signal, capture: true });
  on("pointerdown", (event) => {
    isPressed = true;
    if (isInside(event)) getSelection()?.removeAllRanges();
    veil(!isInside(event));
  });
  for (const type of ["pointerup", "pointercancel"]) on(type, () => ((isPressed = false), setTimeout(check)));
  // A double click would select one letter, or open an answer and shut it again.
  list.addEventListener("mousedown", (event) => event.detail === 2 && event.preventDefault());
  list.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
  on("selectstart", (event) => isInside(event) || veil(true));
  on("selectionchange", check);
  on("toggle", check);
}

export function noteLook(attempt: Attempt): void {
  if (attempt.state !== "playing") return;
  attempt.state = "revealed";
  note(attempt, LOOK);
}

/** The answers page counts however the reader came to it, once it is really on the screen. */
export function noteAnswersPage(page: HTMLElement): void {
  const puzzle = { series: datum(page, "series"), date: datum(page, "date"), board: datum(page, "reveals") };
  const count = () => document.hidden || changeAttempt(puzzle, noteLook);
  document.addEventListener("visibilitychange", count);
  count();
}
