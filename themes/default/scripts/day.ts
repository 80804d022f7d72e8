// Brings a day's own page to life.
import { playDated } from "./daily/dated";
import { DONE } from "./daily/events";
import { enableCopying } from "./page/copy";
import { all, datum, one } from "./page/dom";
import { load } from "./page/load";
import { enableMasthead } from "./page/masthead";
import { address, data } from "./page/site";
import { after } from "./reader/dates";
import { followToday } from "./reader/today";

/** A link to a day that was built ahead opens when that day comes. */
function openLinks(now: string) {
  for (const link of all<HTMLAnchorElement>("[data-opens]")) {
    const date = after(datum(link, "from"), Number(link.dataset.opens));
    if (date <= now) link.href = address(`${datum(one(".puzzle"), "series")}/${date}/index.html`);
  }
}

/** The self-contained snippet is large, so it is made only once the reader asks how to embed the puzzle. */
function offerSnippet() {
  const copy = one<HTMLButtonElement>("[data-forms] button");
  copy.disabled = true;
  one(".snippets").addEventListener("toggle", () => {
    if (copy.disabled) void load(datum(one("[data-forms]"), "script"));
  });
}

/** What to play next is needed only at the end, so it doesn't hold up the board. */
function loadOnward() {
  void load(address(data.onward));
}

document.addEventListener(DONE, loadOnward, { once: true });
offerSnippet();
playDated();
enableMasthead();
enableCopying();
followToday(openLinks);
