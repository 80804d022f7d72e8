// Noticing that the reader has looked at an answer, and keeping them from doing so by accident.
import { all, datum } from "../page/dom";
import { afterLook } from "../reader/attempt";
import { changeAttempt, keyOf } from "../reader/records";

// How far a mouse must be dragged to highlight on purpose, in pixels: along a box, or on to the next one.
const ALONG = 24;
const DOWN = 44;

const answersIn = (scope: HTMLElement) => all("[data-answer]", scope);

function selectedRange(): Range | null {
  const selection = getSelection();
  if (!selection?.rangeCount || selection.isCollapsed) return null;
  return selection.getRangeAt(0);
}

/** Whether a selection takes in a letter of this answer, and not just its edge or its padding. */
function shows(range: Range, answer: HTMLElement): boolean {
  const text = answer.childNodes[0];
  if (!answer.offsetWidth || !range.intersectsNode(text)) return false;
  const start = range.startContainer === text ? range.startOffset : 0;
  const end = range.endContainer === text ? range.endOffset : undefined;
  return /\S/.test(answer.textContent.slice(start, end));
}

/** Calls `onShow` with the list's items whose answers are on show, whenever those may have changed. */
export function watchAnswers(list: HTMLElement, onShow: (items: HTMLElement[]) => void, signal: AbortSignal): void {
  let isPressed = false;
  /** A mouse press in a box, until it proves deliberate. What it selects meanwhile stays unseen. */
  let doubtful: MouseEvent | null = null;

  // A selection that starts outside the boxes, as select-all does, passes over the answers without showing them.
  const veil = (isVeiled: boolean) => list.classList.toggle("veiled", isVeiled);
  const isInside = (event: Event) => answersIn(list).some((answer) => answer.contains(event.target as Node));

  function isOnShow(item: HTMLElement, range: Range | null): boolean {
    if (item.querySelector("[open]")) return true;
    if (!range || doubtful || list.matches(".veiled")) return false;
    return answersIn(item).some((answer) => shows(range, answer));
  }

  function check() {
    const range = selectedRange();
    if (!range && !isPressed) veil(false);
    onShow(all("li", list).filter((item) => isOnShow(item, range)));
  }

  function doubt(press: MouseEvent | null) {
    doubtful = press;
    list.classList.toggle("doubtful", press !== null);
  }

  /** A finger selects only by a long press, which is deliberate enough. */
  function onPress(event: PointerEvent) {
    isPressed = true;
    if (isInside(event)) getSelection()?.removeAllRanges();
    veil(!isInside(event));
    doubt(isInside(event) && event.pointerType !== "touch" ? event : null);
  }

  function onDrag({ pageX, pageY }: PointerEvent) {
    if (!doubtful) return;
    if (Math.abs(pageX - doubtful.pageX) < ALONG && Math.abs(pageY - doubtful.pageY) < DOWN) return;
    doubt(null);
    check();
  }

  /** A double click would select one letter, and a triple click selects the whole answer. */
  function onMouseDown(event: MouseEvent) {
    if (event.detail === 2) event.preventDefault();
    if (event.detail > 2) doubt(null);
  }

  /** The selection settles only after this event. */
  function onRelease() {
    isPressed = false;
    const released = doubtful;
    setTimeout(() => {
      if (released && released === doubtful) {
        getSelection()?.removeAllRanges();
        doubt(null);
      }
      check();
    });
  }

  function onSelectStart(event: Event) {
    if (!isInside(event)) veil(true);
  }

  // A selection may be left over from the puzzle that was here before.
  veil(selectedRange() !== null);
  const options = { signal, capture: true };
  document.addEventListener("pointerdown", onPress, options);
  document.addEventListener("pointermove", onDrag, options);
  document.addEventListener("pointerup", onRelease, options);
  document.addEventListener("pointercancel", onRelease, options);
  document.addEventListener("selectstart", onSelectStart, options);
  document.addEventListener("selectionchange", check, options);
  document.addEventListener("toggle", check, options);
  list.addEventListener("mousedown", onMouseDown);
  // A double click would open an answer and shut it again.
  list.addEventListener("click", (event) => {
    if (event.detail > 1) event.preventDefault();
  });
}

/** The answers page counts however the reader came to it, once it is really on the screen. */
export function noteAnswersPage(page: HTMLElement): void {
  const puzzle = { key: keyOf(datum(page, "series"), datum(page, "date")), board: datum(page, "reveals") };

  function countIfSeen() {
    if (!document.hidden) changeAttempt(puzzle, afterLook);
  }

  document.addEventListener("visibilitychange", countIfSeen);
  countIfSeen();
}
