// One player, the whole deck, and the clock.
(() => {
  "use strict";
  if (!document.querySelector(".arena.solitaire")) return;
  const { storage, words } = setpress;
  let current = null;

  function bestTime(level) {
    const ms = storage.read(`best/${level}`);
    return Number.isSafeInteger(ms) && ms >= 0 ? ms : null;
  }

  function showBestTimes() {
    for (const cell of document.querySelectorAll("[data-best]")) {
      const ms = bestTime(cell.dataset.best);
      cell.textContent = ms === null ? "–" : words.duration(ms);
    }
  }

  function finish({ ms, hints }, state) {
    const isBest = !hints && ms <= (bestTime(arena.level()) ?? Infinity);
    if (isBest) storage.write(`best/${arena.level()}`, ms);
    const values = { n: state.scores[0], time: words.duration(ms), hints: words.say("play.hints_used", { n: hints }) };
    const result = [words.say("table.cleared", values), isBest ? words.say("table.new_best") : ""].join(" ").trim();
    document.querySelector(".result").textContent = result;
    arena.tell(result, "good");
    showBestTimes();
  }

  const stopwatch = setpress.createStopwatch(document.querySelector(".timer"), () => {
    current.ms = stopwatch.elapsed();
    arena.save();
  });

  const arena = setpress.createArena({
    name: "solitaire",
    players: () => 1,
    praise: () => words.say("table.taken"),
    onMiss: (why, isFinal) => arena.tell(words.miss(why, isFinal), isFinal ? "bad" : ""),
    onBegin(session) {
      current = session;
      stopwatch.reset(session.ms);
    },
    onShow(session, state) {
      stopwatch.run(!state.isOver && !session.isPaused);
      session.ms = stopwatch.elapsed();
      if (state.isOver) finish(session, state);
    },
  });

  showBestTimes();
  arena.start();
})();
