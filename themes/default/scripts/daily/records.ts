// The reader's attempts, one for each puzzle.
import * as storage from "../reader/storage";
import { isDate } from "./dates";
import type { Times } from "./streaks";

export interface PuzzleId {
  series: string;
  date: string;
  board: string;
}

export interface Attempt {
  board: string;
  state: "playing" | "solved" | "revealed";
  /** Sets, by their letters. */
  found: string[];
  ms: number;
  hints: number;
  /** The cards that hints have shown of the next set. */
  shown: number;
  /** When the last move was made. */
  at: number;
}

export const SOLVED = "setpress:solved";

function read(series: string, date: string): Attempt | null {
  const record = storage.read(`${series}/${date}`) as Attempt | null;
  const isSound =
    record &&
    ["playing", "solved", "revealed"].includes(record.state) &&
    [record.ms, record.hints, record.shown, record.at].every((value) => Number.isSafeInteger(value) && value >= 0) &&
    Array.isArray(record.found);
  return isSound ? record : null;
}

/** The attempt at this very board: a day that was dealt again starts afresh. */
export function attemptAt({ series, date, board }: PuzzleId): Attempt {
  const record = read(series, date);
  return record?.board === board ? record : { board, state: "playing", found: [], ms: 0, hints: 0, shown: 0, at: 0 };
}

/** An attempt that has ended, perhaps in another tab, stays as it ended. */
export function saveAttempt(puzzle: PuzzleId, record: Attempt): void {
  const stored = attemptAt(puzzle);
  if (stored.state !== "playing" && (stored.state !== "solved" || stored.found.length >= record.found.length)) return;
  storage.write(`${puzzle.series}/${puzzle.date}`, record);
  if (record.state === "solved") document.dispatchEvent(new Event(SOLVED));
}

export function solvedIn(series: string): Times {
  const dates = storage.keys().flatMap((key) => (key.startsWith(`${series}/`) ? key.slice(series.length + 1) : []));
  const times: Times = new Map();
  for (const date of dates.filter(isDate).sort()) {
    const record = read(series, date);
    if (record?.state === "solved") times.set(date, record.ms);
  }
  return times;
}
