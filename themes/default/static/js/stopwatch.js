// Playing time. It counts only while its game wants it to and the tab is in view.
setpress.createStopwatch = (button, onPause) => {
  "use strict";
  const { preferences, words } = setpress;
  const listening = new AbortController();
  const { signal } = listening;
  let banked = 0;
  let since = null;
  let wanted = false;

  const elapsed = () => Math.round(banked + (since === null ? 0 : performance.now() - since));

  function show() {
    const isShown = preferences.get("timer") === "shown";
    const time = words.duration(elapsed());
    const text = isShown ? time : words.say("play.timer");
    if (button.textContent !== text) button.textContent = text;
    // A label that changed each second would be read out each second.
    button.setAttribute("aria-label", words.say(isShown ? "play.hide_timer" : "play.show_timer"));
  }

  function update() {
    const wasRunning = since !== null;
    banked = elapsed();
    since = wanted && !document.hidden ? performance.now() : null;
    show();
    if (wasRunning && since === null) onPause();
  }

  function run(shouldRun) {
    wanted = shouldRun;
    update();
  }

  function reset(ms) {
    banked = ms;
    since = since === null ? null : performance.now();
    show();
  }

  const ticking = setInterval(show, 250);
  button.addEventListener("click", () => {
    preferences.set("timer", preferences.get("timer") === "shown" ? "hidden" : "shown");
  });
  document.addEventListener("setpress:preferences", show, { signal });
  document.addEventListener("visibilitychange", update, { signal });
  window.addEventListener("pagehide", () => since === null || onPause(), { signal });

  function close() {
    run(false);
    clearInterval(ticking);
    listening.abort();
  }

  return { elapsed, run, reset, close };
};
