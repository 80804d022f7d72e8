// The clock on a page. It runs only while its game wants it to, and the board is on screen in a visible tab.
import { say } from "../language";
import { duration } from "../language/wording";
import * as preferences from "../reader/preferences";
import { afterInput, type Clock, isIdle, PATIENCE, running, setTo, timeOn } from "./clock";

const TICK = 250; // ms
/** A screen reader may send a click and nothing else. */
const INPUTS = ["pointerdown", "keydown", "wheel", "click"];

interface Options {
  button: HTMLElement;
  board: HTMLElement;
  /** Called whenever the time should be saved: as the watch stops, and as the page goes. */
  onStop: () => void;
  signal: AbortSignal;
  /** For a board that came with nobody there to see it. */
  waitsForInput?: boolean;
}

export function createStopwatch({ button, board, onStop, signal, waitsForInput }: Options) {
  let clock: Clock = { banked: 0, since: null, patience: waitsForInput ? 0 : PATIENCE };
  let isWanted = false;
  /** A guess, until the observer tells. A frame is often far down its page. */
  let isOnScreen = window === window.top;

  const elapsed = () => timeOn(clock, performance.now());

  function show() {
    const isShown = preferences.get("timer") === "shown";
    const text = isShown ? duration(elapsed()) : say("play.timer");
    if (button.textContent !== text) button.textContent = text;
    button.classList.toggle("idle", isIdle(clock, performance.now()));
    // A label that changed each second would be read out each second.
    button.setAttribute("aria-label", say(isShown ? "play.hide_timer" : "play.show_timer"));
  }

  function update() {
    const wasRunning = clock.since !== null;
    const shouldRun = isWanted && isOnScreen && !document.hidden;
    clock = running(clock, shouldRun, performance.now());
    show();
    if (wasRunning && !shouldRun) onStop();
  }

  function run(isGameOn: boolean) {
    isWanted = isGameOn;
    update();
  }

  function reset(ms: number) {
    clock = setTo(clock, ms, performance.now());
    show();
  }

  function onInput() {
    clock = afterInput(clock, performance.now());
  }

  function toggleShown() {
    const isShown = preferences.get("timer") === "shown";
    preferences.set("timer", isShown ? "hidden" : "shown");
  }

  function onPageHide() {
    if (clock.since !== null) onStop();
  }

  // This sees through frames, even those of another site.
  const observer = new IntersectionObserver((entries) => {
    isOnScreen = entries[entries.length - 1].isIntersecting;
    update();
  });
  observer.observe(board);
  const ticking = setInterval(show, TICK);
  for (const type of INPUTS) window.addEventListener(type, onInput, { signal, capture: true, passive: true });
  button.addEventListener("click", toggleShown, { signal });
  document.addEventListener(preferences.CHANGED, show, { signal });
  document.addEventListener("visibilitychange", update, { signal });
  window.addEventListener("pagehide", onPageHide, { signal });
  signal.addEventListener("abort", () => {
    run(false);
    observer.disconnect();
    clearInterval(ticking);
  });

  return { elapsed, run, reset };
}
