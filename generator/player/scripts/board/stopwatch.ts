// The clock on a page. It runs only while its game wants it to, and the board is on screen in a visible tab.
import { say } from "../language";
import { duration } from "../language/wording";
import * as preferences from "../reader/preferences";
import { afterIdling, afterSign, type Clock, isIdle, running, setTo, timeOn } from "./clock";
import { sharePresence } from "./presence";

const TICK = 250; // ms
/** A screen reader may send a click and nothing else. */
const INPUTS = ["pointerdown", "keydown", "wheel", "click"];

interface Options {
  /** Tells this game from the reader's others. */
  key: string;
  button: HTMLElement;
  board: HTMLElement;
  /** Called whenever the time should be saved: as the watch stops, and as the page goes. */
  onStop: () => void;
  /** Called when it has stopped by itself, and given back the time since the reader's last sign. */
  onIdle: () => void;
  signal: AbortSignal;
  /** For a board that came with nobody there to see it. */
  waitsForInput?: boolean;
}

export function createStopwatch({ key, button, board, onStop, onIdle, signal, waitsForInput = false }: Options) {
  let clock: Clock = { banked: 0, since: null };
  let isWaiting = waitsForInput;
  let isWanted = false;
  /** A guess, until the observer tells. A frame is often far down its page. */
  let isOnScreen = window === window.top;

  const tellOtherWindows = sharePresence(key, onSign, signal);
  const elapsed = () => timeOn(clock, performance.now());

  function show() {
    const isShown = preferences.get("timer") === "shown";
    const text = isShown ? duration(elapsed()) : say("play.timer");
    if (button.textContent !== text) button.textContent = text;
    button.classList.toggle("idle", isWaiting);
    // A label that changed each second would be read out each second.
    button.setAttribute("aria-label", say(isShown ? "play.hide_timer" : "play.show_timer"));
  }

  /** A machine may have slept through every tick, so this also comes before whatever would start the clock afresh. */
  function stopIfIdle() {
    if (!isIdle(clock, performance.now())) return;
    clock = afterIdling(clock);
    isWanted = false;
    onIdle();
  }

  function tick() {
    stopIfIdle();
    show();
  }

  function update() {
    stopIfIdle();
    const wasRunning = clock.since !== null;
    const shouldRun = isWanted && !isWaiting && isOnScreen && !document.hidden;
    if (shouldRun !== wasRunning) clock = running(clock, shouldRun, performance.now());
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

  /** A sign that the reader is there. It keeps a clock going, but starts none. */
  function onSign() {
    stopIfIdle();
    clock = afterSign(clock, performance.now());
  }

  function onSignHere() {
    onSign();
    tellOtherWindows();
  }

  function onInput() {
    onSignHere();
    isWaiting = false;
    update();
  }

  function toggleShown() {
    const isShown = preferences.get("timer") === "shown";
    preferences.set("timer", isShown ? "hidden" : "shown");
  }

  function onPageHide() {
    stopIfIdle();
    if (clock.since !== null) onStop();
  }

  // This sees through frames, even those of another site.
  const observer = new IntersectionObserver((entries) => {
    isOnScreen = entries[entries.length - 1].isIntersecting;
    update();
  });
  observer.observe(board);
  const ticking = setInterval(tick, TICK);
  const watching = { signal, capture: true, passive: true };
  for (const type of INPUTS) window.addEventListener(type, onInput, watching);
  window.addEventListener("pointermove", onSignHere, watching);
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
