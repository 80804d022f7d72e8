// Playing time. It counts only while its game wants it to and the tab is in view.
import { say } from "../language";
import { duration } from "../language/wording";
import * as preferences from "../reader/preferences";

export function createStopwatch(button: HTMLElement, onPause: () => void, signal?: AbortSignal) {
  let banked = 0;
  let since: number | null = null;
  let isWanted = false;

  const elapsed = () => Math.round(banked + (since === null ? 0 : performance.now() - since));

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
    since = since === null ? null : performance.now();
    show();
  }

  const ticking = setInterval(show, 250);
  button.addEventListener("click", () => preferences.set("timer", preferences.get("timer") === "shown" ? "hidden" : "shown"), { signal });
  document.addEventListener(preferences.CHANGED, show, { signal });
  document.addEventListener("visibilitychange", update, { signal });
  window.addEventListener("pagehide", () => since === null || onPause(), { signal });
  signal?.addEventListener("abort", () => {
    run(false);
    clearInterval(ticking);
  });

  return { elapsed, run, reset };
}
