// Taps that work however many fingers are down. A browser fires no click while another finger touches the screen.
import { closest } from "../page/dom";

/** A finger that scrolls or pinches is cancelled before it comes up, and so presses nothing. */
export function enableFingers(scope: HTMLElement, signal?: AbortSignal): void {
  let isCrowded = false;
  window.addEventListener("pointerdown", (event) => (isCrowded = event.pointerType === "touch" && !event.isPrimary), { signal });
  scope.addEventListener("pointerup", (event) => {
    const button = isCrowded && closest(event, "button");
    if (!button) return;
    button.addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), { once: true });
    button.click();
  }, { signal });
}
