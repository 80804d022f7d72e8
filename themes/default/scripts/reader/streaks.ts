// Streaks go by the puzzles' dates, not by when they were solved.
import { after } from "./dates";

/** The time taken for each solved date. */
export type Times = Map<string, number>;

export function streakTo(times: Times, date: string): number {
  let length = 0;
  while (times.has(after(date, -length))) length++;
  return length;
}

/** Today's puzzle may still be waiting, and that breaks nothing. */
export const currentStreak = (times: Times, today: string) =>
  streakTo(times, today) || streakTo(times, after(today, -1));

export function longestStreak(times: Times): number {
  const ends = [...times.keys()].filter((date) => !times.has(after(date, 1)));
  return Math.max(0, ...ends.map((date) => streakTo(times, date)));
}
