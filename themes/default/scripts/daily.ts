// Brings a page's puzzle to life.
import { enableCopying } from "./copy";
import { followSeries, noteCurrent } from "./daily/midnight";
import { playPuzzle } from "./daily/play";
import { noteAnswersPage } from "./daily/spoilers";
import { all, datum } from "./dom";
import { talkToHost } from "./embed/frame";
import { offerSnippet } from "./embed/snippet";
import { after } from "./reader/dates";
import { followToday, today } from "./reader/today";
import { address } from "./site";

/** A link to a day that was built ahead opens when that day comes. */
function openLinks(now: string) {
  for (const link of all<HTMLAnchorElement>("[data-opens]")) {
    const date = after(datum(link, "from"), Number(link.dataset.opens));
    if (date <= now) link.href = `../${date}/index.html`;
  }
}

all("[data-reveals]").forEach(noteAnswersPage);
for (const article of all(".puzzle[data-date]:not(.latest > *)")) playPuzzle(article, (date) => date === today() && noteCurrent(datum(article, "series"), date));
all(".latest").forEach(followSeries);
all("[data-forms]").forEach(offerSnippet);
// So that the rules can lead back here.
for (const link of all<HTMLAnchorElement>(".to-rules")) link.hash = `from=${location.href.slice(address("").length).replace(/[?#].*/, "")}`;
if (window !== window.parent && document.querySelector(".framed")) talkToHost();
enableCopying();
followToday(openLinks);
