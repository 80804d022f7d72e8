// A file of a reader's records, and merging one into what a browser holds.
import {
  afterLook,
  type Attempt,
  isAttempt,
  isCount,
  isOver,
  isRanked,
  progressOf,
  solvedTime,
} from "../reader/attempt";
import { isDate } from "../reader/dates";

type Records = Record<string, unknown>;

const FORMAT = 1;

/** A day's key is `SERIES/DATE`. A series may be named "best", so this is asked first. */
const isDay = (key: string) => isDate(key.slice(key.indexOf("/") + 1));

/** Daily puzzles and best times travel. Settings and games in progress belong to their device. */
function travels([key, value]: [string, unknown]): boolean {
  if (isDay(key)) return isAttempt(value);
  return key.startsWith("best/") && isCount(value);
}

/** An attempt with no move is no record, though an earlier release stored one for every visit. */
const isMereVisit = (value: unknown) => isAttempt(value) && progressOf(value) === "new";

/** Those of a browser's records that belong in a file. */
export function travelling(all: Records): Records {
  const entries = Object.entries(all).filter(travels);
  return Object.fromEntries(entries.filter(([, value]) => !isMereVisit(value)));
}

export const fileOf = (site: string, all: Records) =>
  JSON.stringify({ setpress: FORMAT, site, records: travelling(all) });

/**
 * How far an attempt got, as numbers of which the earlier matter more. A look at the answers is no progress.
 * Of two solves, one that can be a best time is the better, and then the faster.
 */
function rankOf(attempt: Attempt): number[] {
  const ms = solvedTime(attempt);
  const solve = ms === undefined ? [false, false, 0] : [true, isRanked(attempt), -ms];
  const facts = [...solve, attempt.state === "solved", isOver(attempt)];
  const isBegun = progressOf(attempt) !== "new";
  return [...facts, attempt.found.length, attempt.at > 0, isBegun].map(Number);
}

function isFurther(one: Attempt, other: Attempt): boolean {
  const otherRank = rankOf(other);
  for (const [index, value] of rankOf(one).entries()) {
    if (value !== otherRank[index]) return value > otherRank[index];
  }
  return false;
}

/** The attempt that got further. If it is still being played, an answer seen in the other one counts for it. */
function mergedAttempt(theirs: Attempt, ours: Attempt): Attempt {
  const further = isFurther(theirs, ours) ? theirs : ours;
  const wasSeen = theirs.board === ours.board && [theirs.state, ours.state].includes("revealed");
  return wasSeen && progressOf(further) !== "solved" ? afterLook(further) : further;
}

/** Gives `ours` itself if `theirs` adds nothing to it. */
function merged(theirs: unknown, ours: unknown): unknown {
  if (isAttempt(theirs)) return isAttempt(ours) ? mergedAttempt(theirs, ours) : theirs;
  return isCount(ours) ? Math.min(theirs as number, ours) : theirs;
}

/** The records that the file changes; or nothing at all, unless the whole file is sound. */
export function newsIn(text: string, site: string, ours: Records): Records | null {
  try {
    const file = JSON.parse(text) as { setpress: unknown; site: unknown; records: Records };
    if (file.setpress !== FORMAT || file.site !== site || !Object.entries(file.records).every(travels)) return null;
    const theirs = Object.entries(travelling(file.records));
    const records = theirs.map(([key, value]) => [key, merged(value, ours[key])] as const);
    return Object.fromEntries(records.filter(([key, value]) => value !== ours[key]));
  } catch {
    return null;
  }
}
