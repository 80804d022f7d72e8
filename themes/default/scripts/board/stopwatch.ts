// Playing time. It counts only while its game wants it to and the tab is in view.
import { say } from "../language";
import { duration } from "../language/wording";
import * as preferences from "../reader/preferences";

const TICK = 250; // ms

/** `onPause` is called whenever the time should be saved: as the watch stops, and as the page goes. */
export function createStopwatch(button: HTMLElement, onPause: () => void, signal?: AbortSignal) {
  /** The time up to the last start. */
  let banked = 0;
  /** When it was started, while it runs. */
  let since: number | null = null;
  let isWanted = false;

  function elapsed(): number {
    if (since === null) return banked;
    return Math.round(banked + performance.now() - since);
  }

  function show() {
    const isShown = preferences.get("timer") === "shown";
    const text = isShown ? duration(elapsed()) : say("play.timer");
    if (button.textContent !== text) button.textContent = text;
    // A label that changed each second would be read out each second.
    button.setAttribute("aria-label", say(isShown ? "play.hide_timer" : "play.show_timer"));
  }

  function update() {
    const wasRunning = since !== null;
    banked = elapsed();
    since = isWanted && !document.hidden ? performance.now() : null;
    show();
    if (wasRunning && since === null) onPause();
  }

  function run(shouldRun: boolean) {
    isWanted = shouldRun;
    update();
  }

  function reset(ms: number) {
    banked = ms;
    if (since !== null) since = performance.now();
    show();
  }

  function toggleShown() {
    const isShown = preferences.get("timer") === "shown";
    preferences.set("timer", isShown ? "hidden" : "shown");
  }

  function onPageHide() {
    if (since !== null) onPause();
  }

  const ticking = setInterval(show, TICK);
  button.addEventListener("click", toggleShown, { signal });
  document.addEventListener(preferences.CHANGED, show, { signal });
  document.addEventListener("visibilitychange", update, { signal });
  window.addEventListener("pagehide", onPageHide, { signal });
  signal?.addEventListener("abort", () => {
    run(false);
    clearInterval(ticking);
  });

  return { elapsed, run, reset };
}
