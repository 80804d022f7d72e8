// Moving a page that shows "today" on to the new day, from the days that were built ahead.
import { all, datum, make, one } from "../dom";
import { load } from "../load";
import { address } from "../site";
import { after } from "./dates";
import { playPuzzle } from "./play";
import { followToday } from "./today";

export const TURNED = "setpress:turned";

const RESUMABLE = 30 * 60 * 1000; // a reload this soon after a move is still the same sitting
const games = new Map<string, ReturnType<typeof playPuzzle>>(); // by series

function articleFrom(html: string, heading: HTMLElement): HTMLElement {
  const { content } = make("template", { innerHTML: html });
  for (const name of ["href", "src"]) {
    for (const link of all(`[${name}]:not([${name}^="#"])`, content)) link.setAttribute(name, address(link.getAttribute(name) ?? ""));
  }
  one(".puzzle-title", content).replaceWith(heading);
  return one(".puzzle", content);
}

export function followSeries(latest: HTMLElement): void {
  const series = datum(latest, "series");
  const dates = datum(latest, "coming").split(" ").filter(Boolean).map((offset) => after(datum(latest, "since"), Number(offset)));
  const offer = one(".new-day", latest);
  let article = one(".puzzle", latest);
  if (article.dataset.date) games.set(series, playPuzzle(article));

  async function moveTo(date: string): Promise<boolean> {
    latest.setAttribute("aria-busy", "true");
    const html = await load<string>(address(`assets/days/${series}/${date}.js`));
    latest.removeAttribute("aria-busy");
    if (!html) return false;
    games.get(series)?.close();
    const next = articleFrom(html, one(".puzzle-title", article));
    article.replaceWith(next);
    article = next;
    games.set(series, playPuzzle(article));
    offer.hidden = true;
    document.dispatchEvent(new Event(TURNED));
    return true;
  }

  followToday(async (today, wasOpen) => {
    const newest = dates.filter((date) => date <= today).at(-1) ?? "";
    const isBusy = (games.get(series)?.lastMove() ?? 0) > (wasOpen ? 0 : Date.now() - RESUMABLE);
    if (newest > datum(article, "date") && (isBusy || !(await moveTo(newest)))) {
      const link = one<HTMLAnchorElement>("a", offer);
      link.href = address(`${series}/${newest}/index.html`);
      link.onclick = async (event) => {
        event.preventDefault();
        if (!(await moveTo(newest))) location.assign(link.href);
      };
      offer.hidden = false;
    }
    // A page left open past its days built ahead may have been rebuilt since.
    const isStale = wasOpen && (article.dataset.date ?? today) < today && !("finished" in latest.dataset);
    if (isStale && ![...games.values()].some((game) => game.lastMove())) location.reload();
  });
}
