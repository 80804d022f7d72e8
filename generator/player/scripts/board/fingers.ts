// Taps that a browser fires no click for: one made while another finger is down, and one that slides a little.
import { closest } from "../page/dom";

// How far a finger moves, in pixels.
const STEADY = 8; // up to this, every browser fires a click
const LONGEST_SLIDE = 40;

interface Press {
  start: PointerEvent;
  /** Whether another finger has been down meanwhile. */
  isCrowded: boolean;
  /** The furthest that it has been from its start. */
  slide: number;
}

export const distance = (one: MouseEvent, other: MouseEvent) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/** Keeps the browser from adding a click of its own. */
function suppressClick(end: Event) {
  if (end.cancelable) end.preventDefault();
}

/**
 * Makes such taps work on the `buttons` within `scope`.
 * A finger that scrolls or pinches is cancelled before it comes up, and so presses nothing.
 */
export function enableFingers(scope: HTMLElement, buttons: string, signal?: AbortSignal): void {
  const presses = new Map<number, Press>();
  /** Chromium takes the tap after a slide as a wish to stop a scroll, even where nothing scrolls. */
  let isAfterSlide = false;

  function onDown(event: PointerEvent) {
    if (event.pointerType !== "touch") return;
    if (event.isPrimary) presses.clear();
    for (const press of presses.values()) press.isCrowded = true;
    presses.set(event.pointerId, { start: event, isCrowded: !event.isPrimary, slide: 0 });
  }

  function onMove(event: PointerEvent) {
    const press = presses.get(event.pointerId);
    if (press) press.slide = Math.max(press.slide, distance(press.start, event));
  }

  function onUp(event: PointerEvent) {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const hasSlid = press.slide > STEADY;
    const needsClick = press.isCrowded || hasSlid || isAfterSlide;
    isAfterSlide = hasSlid;
    const button = closest(press.start, buttons);
    if (!button || !needsClick || press.slide > LONGEST_SLIDE) return;
    button.addEventListener("touchend", suppressClick, { once: true });
    button.click();
  }

  window.addEventListener("pointerdown", onDown, { signal });
  scope.addEventListener("pointermove", onMove, { signal });
  scope.addEventListener("pointerup", onUp, { signal });
}
