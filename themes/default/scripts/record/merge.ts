// A file of a reader's records, and merging one into what a browser holds.
import { isAttempt, isCount, isFurther } from "../reader/attempt";
import { isDate } from "../reader/dates";

export type Records = Record<string, unknown>;

const FORMAT = 1;

const isDay = (key: string) => isDate(key.slice(key.indexOf("/") + 1));
const isBestTime = (key: string) => key.startsWith("best/") && !isDay(key);
const isSound = ([key, value]: [string, unknown]) => (isDay(key) ? isAttempt(value) : isBestTime(key) && isCount(value));

/** Daily puzzles and best times. Settings and games in progress belong to their device. */
export const fileOf = (site: string, all: Records) =>
  JSON.stringify({ setpress: FORMAT, site, records: Object.fromEntries(Object.entries(all).filter(isSound)) });

/** The file's records that go further than `ours`; or nothing at all, unless the whole file is sound. */
export function newsIn(text: string, site: string, ours: Records): Records | null {
  try {
    const file = JSON.parse(text) as { setpress: unknown; site: unknown; records: Records };
    const theirs = Object.entries(file.records);
    if (file.setpress !== FORMAT || file.site !== site || !theirs.every(isSound)) return null;
    return Object.fromEntries(
      theirs.filter(([key, value]) => {
        const own = ours[key];
        if (isAttempt(value)) return !isAttempt(own) || isFurther(value, own);
        return !isCount(own) || (value as number) < own;
      }),
    );
  } catch {
    return null;
  }
}
