// Dates as ISO text, which sorts as they do.

export const after = (date: string, days: number) => new Date(Date.parse(date) + days * 86400000).toISOString().slice(0, 10);

export const isDate = (text: string) => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));

/** Empty if the browser is too old to know the zone. It then shows the day that the page was built for. */
export function dateIn(timeZone: string, moment: Date): string {
  try {
    const format = new Intl.DateTimeFormat("en", { year: "numeric", month: "2-digit", day: "2-digit", timeZone });
    const parts = Object.fromEntries(format.formatToParts(moment).map((part) => [part.type, part.value]));
    return `${parts.year}-${parts.month}-${parts.day}`;
  } catch {
    return "";
  }
}
