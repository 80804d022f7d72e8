// The site's day.
import { data } from "../page/site";
import { calendarOf } from "./dates";

const CHECK_EVERY = 1000; // ms

export const dateAt = calendarOf(data.site.timezone);
export const today = () => dateAt(Date.now());

/** Calls `listener` now, and whenever the date changes. Looking at the clock survives sleep, as a timer wouldn't. */
export function followToday(listener: (date: string, wasOpen: boolean) => unknown): void {
  let date = today();

  function check() {
    if (date === today()) return;
    date = today();
    listener(date, true);
  }

  setInterval(check, CHECK_EVERY);
  document.addEventListener("visibilitychange", check);
  listener(date, false);
}
