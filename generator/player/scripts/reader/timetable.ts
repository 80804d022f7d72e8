// The dates on which a series has a puzzle, as generator/site/timetables.py describes them.
import { after, daysBetween } from "./dates";

/** A daily series has only its start. Other dates are given as days after that. */
export interface Timetable {
  start: string;
  /** From each of these days on, the week has a "-" for each day off. */
  weeks?: [number, string][];
  /** The days that are the opposite of what their week says. */
  exceptions?: number[];
}

export const WEEK = 7;

export function isDayOff({ start, weeks = [], exceptions = [] }: Timetable, date: string): boolean {
  const day = daysBetween(start, date);
  const week = weeks.filter(([from]) => from <= day).at(-1)?.[1] ?? "";
  const isUsuallyOff = week[day % WEEK] === "-";
  const isException = exceptions.includes(day);
  return isUsuallyOff !== isException;
}

/** The date of the next puzzle; or with a `step` of -1, of the one before. */
export function nextDate(timetable: Timetable, date: string, step = 1): string {
  const next = after(date, step);
  return isDayOff(timetable, next) ? nextDate(timetable, next, step) : next;
}

/** The date of the puzzle that is up on this day. It is before the start if there is none yet. */
export const latestDate = (timetable: Timetable, date: string) =>
  isDayOff(timetable, date) ? nextDate(timetable, date, -1) : date;
