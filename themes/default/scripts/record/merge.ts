// A file of a reader's records, and merging one into what a browser holds.
import { isAttempt, isCount, isFurther } from "../reader/attempt";
import { isDate } from "../reader/dates";

export type Records = Record<string, unknown>;

const FORMAT = 1;

/** A day's key is `SERIES/DATE`. A series may be named "best", so this is asked first. */
const isDay = (key: string) => isDate(key.slice(key.indexOf("/") + 1));

/** Daily puzzles and best times travel. Settings and games in progress belong to their device. */
function travels([key, value]: [string, unknown]): boolean {
  if (isDay(key)) return isAttempt(value);
  return key.startsWith("best/") && isCount(value);
}

export function fileOf(site: string, all: Records): string {
  const records = Object.fromEntries(Object.entries(all).filter(travels));
  return JSON.stringify({ setpress: FORMAT, site, records });
}

/** Whether their attempt got further than ours, or their time is shorter. */
function isBetter(theirs: unknown, ours: unknown): boolean {
  if (isAttempt(theirs)) return !isAttempt(ours) || isFurther(theirs, ours);
  return !isCount(ours) || (theirs as number) < ours;
}

/** The file's records that go further than `ours`; or nothing at all, unless the whole file is sound. */
export function newsIn(text: string, site: string, ours: Records): Records | null {
  try {
    const file = JSON.parse(text) as { setpress: unknown; site: unknown; records: Records };
    const theirs = Object.entries(file.records);
    if (file.setpress !== FORMAT || file.site !== site || !theirs.every(travels)) return null;
    return Object.fromEntries(theirs.filter(([key, value]) => isBetter(value, ours[key])));
  } catch {
    return null;
  }
}
