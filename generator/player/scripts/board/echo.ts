// The second half of a double tap, which must not land on whatever the first half brought under the finger.
import { distance } from "./fingers";

const DOUBLE_TAP = 400; // ms
const REACH = 30; // px
const SLOW_DOUBLE_TAP = 700; // ms

/** Call this from a click that changes what lies at its place. */
export function ignoreEcho(click: MouseEvent): void {
  const isFromPointer = click.detail > 0;
  if (!isFromPointer) return;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };

  function swallow(event: MouseEvent) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** An echo is swallowed up to its click. Any other press ends the watch. */
  function onPress(press: MouseEvent) {
    const isEcho = press.timeStamp - click.timeStamp < DOUBLE_TAP && distance(press, click) < REACH;
    if (!isEcho) {
      listening.abort();
      return;
    }
    swallow(press);
    window.addEventListener("click", swallow, { ...options, once: true });
  }

  window.addEventListener("pointerdown", onPress, options);
  window.addEventListener("keydown", () => listening.abort(), options);
}

/** For a game that a tap has just ended. For a moment, nothing that its finish brings up can be pressed. */
export function ignoreTapsOn(game: HTMLElement): void {
  game.animate({ pointerEvents: ["none", "none"] }, SLOW_DOUBLE_TAP);
}
