// One reader's attempt at one puzzle, as it is stored.

export interface Attempt {
  board: string;
  /** Once an answer has been seen it stays "revealed", though play may go on. */
  state: "playing" | "solved" | "revealed";
  /** Sets, by their letters. */
  found: string[];
  ms: number;
  hints: number;
  /** How many hints have been given towards the next set. */
  shown: number;
  /** When the last move was made. */
  at: number;
  /** What happened, in order, a letter each. The first release kept none. */
  trail?: string;
  /** Whether it was played to its end after an answer was seen. */
  isFinished?: boolean;
  /** If the reader had begun another board on this day: with their time, where they had solved that one. */
  replaced?: { ms?: number };
}

export type Progress = "new" | "begun" | "finished" | "solved";

export const [FOUND, MISS, HINT, LOOK] = "fmhl";
const EMOJI: Record<string, string> = { [FOUND]: "🟩", [MISS]: "🟥", [HINT]: "💡", [LOOK]: "👀" };

export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

export function isAttempt(value: unknown): value is Attempt {
  const record = value as Attempt | null;
  return (
    typeof record?.board === "string" &&
    ["playing", "solved", "revealed"].includes(record.state) &&
    [record.ms, record.hints, record.shown, record.at].every(isCount) &&
    isCount(record.replaced?.ms ?? 0) &&
    Array.isArray(record.found) &&
    /^[fmhl]*$/.test(record.trail ?? "") &&
    typeof (record.trail ?? "") === "string"
  );
}

/** An attempt from before trails were kept goes on without one, as a part would be a false count. */
export function note(attempt: Attempt, event: string): void {
  if (attempt.trail !== undefined) attempt.trail += event;
}

export const isOver = (attempt: Attempt) => attempt.state === "solved" || attempt.isFinished === true;

/** The time that counts for a day, if it was solved. The first solve stands, even if its board was replaced. */
export function solvedTime(attempt: Attempt | null): number | undefined {
  return attempt?.replaced?.ms ?? (attempt?.state === "solved" ? attempt.ms : undefined);
}

export function progressOf(attempt: Attempt | null): Progress {
  if (solvedTime(attempt) !== undefined) return "solved";
  if (attempt?.isFinished) return "finished";
  return attempt && (attempt.at || attempt.state === "revealed") ? "begun" : "new";
}

/** Whether one record of a day should take the place of another. */
export function isFurther(one: Attempt, other: Attempt): boolean {
  const rank = (attempt: Attempt) => [Number(progressOf(attempt) === "solved"), ["playing", "revealed", "solved"].indexOf(attempt.state), attempt.found.length, Number(attempt.at > 0)];
  return (rank(one).map((value, index) => value - rank(other)[index]).find(Boolean) ?? 0) > 0;
}

export const missesOf = ({ trail }: Attempt) => (trail === undefined ? undefined : trail.split(MISS).length - 1);

/** It tells nothing about the cards. A long run is given as a count. */
export function emojiOf({ trail, hints, found }: Attempt): string {
  const events = trail ?? HINT.repeat(Math.min(hints, 99)) + FOUND.repeat(found.length);
  return events.replace(/(.)\1*/g, (run, event: string) => (run.length > 8 ? `${EMOJI[event]}×${run.length} ` : EMOJI[event].repeat(run.length))).trim();
}
