// The reader's attempts, one for each puzzle.
import { type Attempt, isAttempt, progressOf, solvedTime, wasHelped } from "./attempt";
import { isDate } from "./dates";
import * as storage from "./storage";
import type { Times } from "./streaks";

export interface PuzzleId {
  series: string;
  date: string;
  board: string;
}

export const CHANGED = "setpress:records";

export function recordOf(series: string, date: string): Attempt | null {
  const record = storage.read(`${series}/${date}`);
  return isAttempt(record) ? record : null;
}

/**
 * The attempt at this very board. `own` stands in for one that storage has lost.
 * A day that was dealt again starts afresh, but keeps a solve of the board before.
 */
export function attemptAt({ series, date, board }: PuzzleId, own?: Attempt): Attempt {
  const record = recordOf(series, date);
  if (record?.board === board) return record;
  const attempt = own ?? { board, state: "playing", found: [], ms: 0, hints: 0, shown: 0, at: 0, trail: "" };
  if (!record || progressOf(record) === "new") return attempt;
  const ms = solvedTime(record);
  if (ms === undefined) return { ...attempt, replaced: attempt.replaced ?? {} };
  return { ...attempt, replaced: { ms, wasHelped: wasHelped(record) } };
}

/** Every change starts from what is stored, which another tab may have moved on. */
export function changeAttempt(puzzle: PuzzleId, change: (attempt: Attempt) => Attempt, own?: Attempt): Attempt {
  const attempt = change(attemptAt(puzzle, own));
  storage.write(`${puzzle.series}/${puzzle.date}`, attempt);
  document.dispatchEvent(new Event(CHANGED));
  return attempt;
}

/** A day that was built ahead can be solved early, but counts only once it has come. */
export function solvedIn(series: string, today: string): Times {
  const prefix = `${series}/`;
  const keys = storage.keys().filter((key) => key.startsWith(prefix));
  const dates = keys.map((key) => key.slice(prefix.length));
  const times: Times = new Map();
  for (const date of dates.filter((each) => isDate(each) && each <= today).sort()) {
    const ms = solvedTime(recordOf(series, date));
    if (ms !== undefined) times.set(date, ms);
  }
  return times;
}

/** The current day is the one last played as the newest of its series. An old day in the archive never is. */
export const noteCurrent = (series: string, date: string) => storage.write(`${series}/current`, date);
