// The reader's attempts, one for each puzzle.
import { type Attempt, isAttempt, isRanked, progressOf, solvedTime } from "./attempt";
import { isDate } from "./dates";
import * as storage from "./storage";
import type { Times } from "./streaks";
import type { Solve } from "./times";

export interface PuzzleId {
  /** Where its attempt is stored. */
  key: string;
  board: string;
}

export const CHANGED = "setpress:records";

export const keyOf = (series: string, date: string) => `${series}/${date}`;

function recordAt(key: string): Attempt | null {
  const record = storage.read(key);
  return isAttempt(record) ? record : null;
}

export const recordOf = (series: string, date: string) => recordAt(keyOf(series, date));

/**
 * The attempt at this very board. `own` stands in for one that storage has lost.
 * A day that was dealt again starts afresh, but keeps a solve of the board before.
 */
export function attemptAt({ key, board }: PuzzleId, own?: Attempt): Attempt {
  const record = recordAt(key);
  if (record?.board === board) return record;
  const attempt = own ?? { board, state: "playing", found: [], ms: 0, hints: 0, shown: 0, at: 0, trail: "" };
  if (!record || progressOf(record) === "new") return attempt;
  const ms = solvedTime(record);
  if (ms === undefined) return { ...attempt, replaced: attempt.replaced ?? {} };
  return { ...attempt, replaced: { ms, wasHelped: !isRanked(record) } };
}

/** A visit with no move leaves no record, unless the reader has asked for a pause. */
function isWorthStoring(attempt: Attempt): boolean {
  return progressOf(attempt) !== "new" || (attempt.isPaused === true && !attempt.wasIdle);
}

/** Every change starts from what is stored, which another tab may have moved on. */
export function changeAttempt(puzzle: PuzzleId, change: (attempt: Attempt) => Attempt, own?: Attempt): Attempt {
  const attempt = change(attemptAt(puzzle, own));
  const isStored = recordAt(puzzle.key)?.board === puzzle.board;
  if (isStored || isWorthStoring(attempt)) storage.write(puzzle.key, attempt);
  document.dispatchEvent(new Event(CHANGED));
  return attempt;
}

/** A day that was built ahead can be solved early, but counts only once it has come. */
export function solvesIn(series: string, today: string): Solve[] {
  const prefix = keyOf(series, "");
  const keys = storage.keys().filter((key) => key.startsWith(prefix));
  const dates = keys.map((key) => key.slice(prefix.length));
  const solves: Solve[] = [];
  for (const date of dates.filter((each) => isDate(each) && each <= today).sort()) {
    const record = recordOf(series, date);
    const ms = solvedTime(record);
    if (record && ms !== undefined) solves.push({ date, ms, level: record.level, isRanked: isRanked(record) });
  }
  return solves;
}

export const timesOf = (solves: Solve[]): Times => new Map(solves.map(({ date, ms }) => [date, ms]));

/** The current day is the one last played as the newest of its series. An old day in the archive never is. */
export const noteCurrent = (series: string, date: string) => storage.write(`${series}/current`, date);
