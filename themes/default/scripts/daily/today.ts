// The site's day.
import { data } from "../site";
import { dateIn } from "./dates";

export const today = () => dateIn(data.site.timezone, new Date());

/** Calls `listener` now, and whenever the date changes. Looking at the clock survives sleep, as a timer wouldn't. */
export function followToday(listener: (date: string, wasOpen: boolean) => unknown): void {
  let date = today();
  const check = () => date !== (date = today()) && listener(date, true);
  setInterval(check, 1000);
  document.addEventListener("visibilitychange", check);
  listener(date, false);
}
