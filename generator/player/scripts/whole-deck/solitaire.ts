// One player, the whole deck, and the clock.
import { missText } from "../board/status";
import { createStopwatch } from "../board/stopwatch";
import { say } from "../language";
import { duration } from "../language/wording";
import { all, datum, one } from "../page/dom";
import { isCount } from "../reader/attempt";
import * as storage from "../reader/storage";
import type { Kept } from "./saved";
import { createSession, type Session } from "./session";

/** How often the game is saved. A browser that is killed loses at most this much of the clock's time. */
const SAVING = 5000; // ms

function bestTime(game: string): number | null {
  const ms = storage.read(`best/${game}`);
  return isCount(ms) ? ms : null;
}

export function showBestTimes(): void {
  for (const cell of all("[data-best]")) {
    const ms = bestTime(datum(cell, "best"));
    cell.textContent = ms === null ? "–" : duration(ms);
  }
}

export function playSolitaire(kept: Kept): Session {
  /** Words the result, and keeps the time if it is the best yet. */
  function result(): string {
    const { ms, hints, isReplay, wasIdle } = session.saved();
    const isBest = !hints && !isReplay && !wasIdle && ms <= (bestTime(kept.game) ?? Infinity);
    if (isBest) storage.write(`best/${kept.game}`, ms);
    showBestTimes();
    const blanks = { n: session.state().scores[0], time: duration(ms), hints: say("play.hints_used", { n: hints }) };
    const sentences = [say("table.cleared", blanks)];
    if (isBest) sentences.push(say("table.new_best"));
    if (isReplay) sentences.push(say("table.replayed"));
    else if (wasIdle) sentences.push(say("finish.idle"));
    return sentences.join(" ").trim();
  }

  function onShow(isNew: boolean) {
    const { ms, isPaused } = session.saved();
    const { isOver } = session.state();
    if (isNew || isOver || ms > stopwatch.elapsed()) stopwatch.reset(ms);
    stopwatch.run(!isOver && !isPaused);
  }

  /** The game was last saved with some of the time that the clock has now given back. */
  function onIdle() {
    const ms = stopwatch.elapsed();
    session.pauseAsIdle(ms);
    stopwatch.reset(session.saved().ms);
  }

  const session: Session = createSession(kept, {
    opening: () => say("table.begin_solitaire"),
    praise: () => say("table.taken"),
    result,
    onMiss(why, isFinal, group) {
      if (isFinal) session.tell(missText(why, true), "bad");
      else session.tellLeftOver(group);
    },
    onChange(saved) {
      if (saved.ms > stopwatch.elapsed()) stopwatch.reset(saved.ms);
      saved.ms = stopwatch.elapsed();
    },
    onShow,
  });
  const stopwatch = createStopwatch({
    key: kept.key,
    button: one(".timer"),
    board: one(".whole-deck .table"),
    onStop: () => session.change(),
    onIdle,
    signal: session.signal,
  });
  const saving = setInterval(() => {
    if (!document.hidden) session.change();
  }, SAVING);
  session.signal.addEventListener("abort", () => clearInterval(saving));
  session.start();
  return session;
}
