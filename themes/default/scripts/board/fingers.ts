// Taps that work however many fingers are down. A browser fires no click while another finger touches the screen.
import { closest } from "../page/dom";

/** Keeps the browser from adding a click of its own. */
function suppressClick(end: Event) {
  if (end.cancelable) end.preventDefault();
}

/** A finger that scrolls or pinches is cancelled before it comes up, and so presses nothing. */
export function enableFingers(scope: HTMLElement, signal?: AbortSignal): void {
  let isCrowded = false;

  function onDown(event: PointerEvent) {
    isCrowded = event.pointerType === "touch" && !event.isPrimary;
  }

  function onUp(event: PointerEvent) {
    const button = closest(event, "button");
    if (!isCrowded || !button) return;
    button.addEventListener("touchend", suppressClick, { once: true });
    button.click();
  }

  window.addEventListener("pointerdown", onDown, { signal });
  scope.addEventListener("pointerup", onUp, { signal });
}
