// One player, the whole deck, and the clock.
import { missText } from "../board/status";
import { createStopwatch } from "../board/stopwatch";
import { all, datum, one } from "../page/dom";
import { say } from "../language";
import { duration } from "../language/wording";
import * as storage from "../reader/storage";
import { createSession, type Saved } from "./session";
import type { State } from "./state";

function bestTime(game: string): number | null {
  const ms = storage.read(`best/${game}`) as number;
  return Number.isSafeInteger(ms) && ms >= 0 ? ms : null;
}

function showBestTimes() {
  for (const cell of all("[data-best]")) {
    const ms = bestTime(datum(cell, "best"));
    cell.textContent = ms === null ? "–" : duration(ms);
  }
}

export function playSolitaire(): void {
  let current: Saved;

  function finish({ ms, hints }: Saved, state: State) {
    const isBest = !hints && ms <= (bestTime(session.gameId()) ?? Infinity);
    if (isBest) storage.write(`best/${session.gameId()}`, ms);
    const blanks = { n: state.scores[0], time: duration(ms), hints: say("play.hints_used", { n: hints }) };
    const result = [say("table.cleared", blanks), isBest ? say("table.new_best") : ""].join(" ").trim();
    one(".result").textContent = result;
    session.tell(result, "good");
    showBestTimes();
  }

  const stopwatch = createStopwatch(one(".timer"), () => {
    current.ms = stopwatch.elapsed();
    session.save();
  });

  const session = createSession({
    name: "solitaire",
    players: () => 1,
    praise: () => say("table.taken"),
    onMiss: (why, isFinal): void => session.tell(missText(why, isFinal), isFinal ? "bad" : ""),
    onBegin(saved) {
      current = saved;
      stopwatch.reset(saved.ms);
    },
    onShow(saved, state) {
      stopwatch.run(!state.isOver && !saved.isPaused);
      saved.ms = stopwatch.elapsed();
      if (state.isOver) finish(saved, state);
    },
  });

  showBestTimes();
  session.start();
}
