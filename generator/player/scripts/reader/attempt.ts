// One reader's attempt at one puzzle, as it is stored.

export interface Attempt {
  board: string;
  /** Once an answer has been seen it stays "revealed", though play may go on. */
  state: "playing" | "solved" | "revealed";
  /** Sets, by their letters. */
  found: string[];
  ms: number;
  hints: number;
  /** Before release 2.0: how many hints had been given towards the next set. Since then it is 0. */
  shown: number;
  /** The keys of the hints that have been given, with the latest last. */
  given?: string[];
  /** The cards that were picked when the latest was given. */
  held?: number[];
  /** The positions of the cards that are crossed out. */
  crossed?: number[];
  /** When the last move was made. */
  at: number;
  /** What happened, in order, a letter each. The first release kept none. */
  trail?: string;
  /** The clock's time as each of the `found` sets was taken. Releases before 1.2 kept neither this nor the level. */
  splits?: number[];
  level?: number;
  /** Whether it was played to its end after an answer was seen. */
  isFinished?: boolean;
  isPaused?: boolean;
  /** Whether its clock has ever paused itself, so that its time may be too short. */
  wasIdle?: boolean;
  /** Where one of some choices is right: the positions of those that were picked, and were wrong. */
  tried?: number[];
  /** Present if the reader had begun another board on this day. It has their time if they had solved that board. */
  replaced?: { ms?: number; wasHelped?: boolean };
}

export type Progress = "new" | "begun" | "finished" | "solved";

// The letters of a trail.
export const FOUND = "f";
export const MISS = "m";
export const HINT = "h";
export const LOOK = "l";

const STATES = ["playing", "revealed", "solved"];

export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

export function isAttempt(value: unknown): value is Attempt {
  const record = value as Attempt | null;
  return (
    typeof record?.board === "string" &&
    STATES.includes(record.state) &&
    [record.ms, record.hints, record.shown, record.at].every(isCount) &&
    isCount(record.replaced?.ms ?? 0) &&
    Array.isArray(record.found) &&
    [record.tried, record.given, record.held, record.crossed].every((list) => Array.isArray(list ?? [])) &&
    /^[fmhl]*$/.test(record.trail ?? "") &&
    typeof (record.trail ?? "") === "string"
  );
}

/** Adds to the trail. An attempt with no trail gets none, since part of a trail would give false counts. */
export function noting(attempt: Attempt, event: string): Attempt {
  if (attempt.trail === undefined) return attempt;
  return { ...attempt, trail: attempt.trail + event };
}

/** An attempt once its reader has seen an answer. That can't undo a solve. */
export function afterLook(attempt: Attempt): Attempt {
  if (attempt.state !== "playing") return attempt;
  return noting({ ...attempt, state: "revealed" }, LOOK);
}

export const isOver = (attempt: Attempt) => attempt.state === "solved" || attempt.isFinished === true;

/** The time that counts for a day, if it was solved. The first solve stands, even if its board was replaced. */
export function solvedTime(attempt: Attempt | null): number | undefined {
  return attempt?.replaced?.ms ?? (attempt?.state === "solved" ? attempt.ms : undefined);
}

/** Whether this very board was played with hints or guesses. */
export const hadHelp = (attempt: Attempt) => attempt.hints > 0 || Boolean(attempt.tried?.length);

/** Whether the solve that counts for its day can be a best time. */
export function isRanked(attempt: Attempt): boolean {
  if (attempt.replaced?.ms !== undefined) return attempt.replaced.wasHelped !== true;
  return !hadHelp(attempt) && !attempt.wasIdle;
}

export function progressOf(attempt: Attempt | null): Progress {
  if (solvedTime(attempt) !== undefined) return "solved";
  if (attempt?.isFinished) return "finished";
  return attempt && (attempt.at || attempt.state === "revealed") ? "begun" : "new";
}

/** The number of wrong picks, which only a trail can tell. */
export function missesOf({ trail }: Attempt): number | undefined {
  if (trail === undefined) return undefined;
  return [...trail].filter((event) => event === MISS).length;
}

export const wholeSeconds = (ms: number) => Math.floor(ms / 1000);

/** The seconds that each set took, in the order found. They add up to the time that is shown. */
export function secondsBySet({ splits, found }: Attempt): number[] {
  if (!Array.isArray(splits) || splits.length !== found.length || !splits.every(isCount)) return [];
  return splits.map((ms, index) => wholeSeconds(ms) - wholeSeconds(splits[index - 1] ?? 0));
}
