// Brings to life whatever a daily page holds.
import { enableCopying } from "./copy";
import { markCalendar } from "./daily/calendar";
import { drawChart } from "./daily/chart";
import { after } from "./daily/dates";
import { followSeries, TURNED } from "./daily/midnight";
import { playPuzzle } from "./daily/play";
import { SOLVED } from "./daily/records";
import { noteAnswersPage } from "./daily/spoilers";
import { followToday, today } from "./daily/today";
import { all, datum } from "./dom";
import { talkToHost } from "./embed/frame";
import { offerSnippet } from "./embed/snippet";

function refresh() {
  const now = today();
  for (const month of all(".month")) markCalendar(month, now);
  for (const chart of all("[data-chart]")) drawChart(chart, now || datum(chart, "date"));
  for (const link of all<HTMLAnchorElement>("[data-opens]")) {
    const date = after(datum(link, "from"), Number(link.dataset.opens));
    if (date <= now) link.href = `../${date}/index.html`;
  }
}

all("[data-reveals]").forEach(noteAnswersPage);
all(".puzzle[data-date]:not(.latest > *)").forEach(playPuzzle);
all(".latest").forEach(followSeries);
all("[data-forms]").forEach(offerSnippet);
if (window !== window.parent && document.querySelector(".framed")) talkToHost();
enableCopying();
followToday(refresh);
for (const type of [SOLVED, TURNED]) document.addEventListener(type, refresh);
window.addEventListener("pageshow", (event) => event.persisted && refresh());
