// Dates as ISO text, which sorts as they do.

export const after = (date: string, days: number) => new Date(Date.parse(date) + days * 86400000).toISOString().slice(0, 10);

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
  const QUARTER = 900000;
  let moment = (Math.floor(now / QUARTER) + 1) * QUARTER;
  while (dateAt(moment) === dateAt(now) && moment < now + 104 * QUARTER) moment += QUARTER;
  return moment;
}

/** The newest of the days that a page lists which has come. */
export function newestOf({ since = "", coming = "" }: DOMStringMap, today: string): string {
  const dates = coming.split(" ").filter(Boolean).map((offset) => after(since, Number(offset)));
  return dates.filter((date) => date <= today).at(-1) ?? since;
}
