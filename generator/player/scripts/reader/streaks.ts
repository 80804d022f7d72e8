// A streak counts puzzles in a row, by their own dates and not by when they were solved.
import { latestDate, nextDate, type Timetable } from "./timetable";

/** The time taken for each solved date. */
export type Times = Map<string, number>;

export function streakTo(timetable: Timetable, times: Times, last: string): number {
  let length = 0;
  for (let date = last; times.has(date); date = nextDate(timetable, date, -1)) length++;
  return length;
}

/** The puzzle that is up today may still be waiting, and that breaks nothing. */
export function currentStreak(timetable: Timetable, times: Times, today: string): number {
  const latest = latestDate(timetable, today);
  return streakTo(timetable, times, latest) || streakTo(timetable, times, nextDate(timetable, latest, -1));
}

export function longestStreak(timetable: Timetable, times: Times): number {
  const ends = [...times.keys()].filter((date) => !times.has(nextDate(timetable, date)));
  return Math.max(0, ...ends.map((date) => streakTo(timetable, times, date)));
}
