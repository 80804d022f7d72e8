// The site's day.
import { data } from "../page/site";
import { calendarOf } from "./dates";

export const dateAt = calendarOf(data.site.timezone);
export const today = () => dateAt(Date.now());

/** Calls `listener` now, and whenever the date changes. Looking at the clock survives sleep, as a timer wouldn't. */
export function followToday(listener: (date: string, wasOpen: boolean) => unknown): void {
  let date = today();
  const check = () => date !== (date = today()) && listener(date, true);
  setInterval(check, 1000);
  document.addEventListener("visibilitychange", check);
  listener(date, false);
}
