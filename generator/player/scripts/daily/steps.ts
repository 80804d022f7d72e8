// The links from a day's own page to the days before and after it.
import { address } from "../page/address";
import { all, datum, one } from "../page/dom";
import { after } from "../reader/dates";
import { followToday } from "../reader/today";

/** A link to a day that was built ahead opens when that day comes. */
export function openComingDays(): void {
  followToday((now) => {
    for (const link of all<HTMLAnchorElement>("[data-opens]")) {
      const date = after(datum(link, "from"), Number(link.dataset.opens));
      if (date <= now) link.href = address(`${datum(one(".puzzle"), "series")}/${date}/index.html`);
    }
  });
}
