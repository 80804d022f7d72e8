// Dates as ISO text, which sorts as they do.

export const MINUTE = 60 * 1000;
const QUARTER_HOUR = 15 * MINUTE;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
/** No day is longer than this, even when the clocks go back. */
const LONGEST_DAY = 26 * HOUR;

/** The date so many days later. */
export function after(date: string, days: number): string {
  const moment = new Date(Date.parse(date) + days * DAY);
  return moment.toISOString().split("T")[0];
}

export const daysBetween = (first: string, last: string) => (Date.parse(last) - Date.parse(first)) / DAY;

export const isDate = (text: string) => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));

/** Gives the date at a moment; or nothing, if the browser is too old to know the zone. */
export function calendarOf(timeZone: string): (moment: number) => string {
  try {
    const format = new Intl.DateTimeFormat("en", { year: "numeric", month: "2-digit", day: "2-digit", timeZone });
    return (moment) => {
      const parts = Object.fromEntries(format.formatToParts(moment).map((part) => [part.type, part.value]));
      return `${parts.year}-${parts.month}-${parts.day}`;
    };
  } catch {
    return () => "";
  }
}

/** When the date next changes. Every zone's midnight falls on a quarter of an hour. */
export function nextMidnight(dateAt: (moment: number) => string, now: number): number {
  let moment = (Math.floor(now / QUARTER_HOUR) + 1) * QUARTER_HOUR;
  while (dateAt(moment) === dateAt(now) && moment < now + LONGEST_DAY) moment += QUARTER_HOUR;
  return moment;
}

/** When a date that is still to come begins. */
export function startOf(date: string, dateAt: (moment: number) => string, now: number): number {
  let moment = nextMidnight(dateAt, now);
  while (dateAt(moment) < date) moment = nextMidnight(dateAt, moment);
  return moment;
}

/** The date at this moment where the reader is. */
export function localDate(moment: Date): string {
  const asIfInGreenwich = new Date(moment.getTime() - moment.getTimezoneOffset() * MINUTE);
  return asIfInGreenwich.toISOString().split("T")[0];
}

/** The newest of a page's days that has come. `since` is the first day, and `coming` has the rest as days after it. */
export function newestOf({ since = "", coming = "" }: DOMStringMap, today: string): string {
  const offsets = coming.split(" ").filter(Boolean);
  const dates = offsets.map((offset) => after(since, Number(offset)));
  return dates.filter((date) => date <= today).at(-1) ?? since;
}
