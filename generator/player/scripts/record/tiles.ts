// How far the reader has got with each series' latest puzzle, on its tile.
import { say } from "../language";
import { duration } from "../language/wording";
import { all, datum, make, one } from "../page/dom";
import { seriesNamed } from "../page/site";
import { progressOf, solvedTime } from "../reader/attempt";
import { newestOf } from "../reader/dates";
import { CHANGED, recordOf } from "../reader/records";
import * as storage from "../reader/storage";
import { latestDate } from "../reader/timetable";
import { followToday, today } from "../reader/today";

/** The home page knows which days are built. The menu is the same on every page, and goes by the timetable. */
function dateOn(tile: HTMLElement, now: string): string {
  if (tile.dataset.since) return newestOf(tile.dataset, now);
  const series = seriesNamed(datum(tile, "series"));
  return latestDate(series, now < series.end ? now : series.end);
}

function markTile(tile: HTMLElement, now: string) {
  const record = recordOf(datum(tile, "series"), dateOn(tile, now));
  const progress = progressOf(record);
  const ms = solvedTime(record);
  const word = say(`progress.${progress}`);
  tile.dataset.progress = progress;
  if (ms === undefined) {
    one("em", tile).textContent = word;
    return;
  }
  const tick = make("b", { textContent: "✓ ", role: "img", ariaLabel: word });
  one("em", tile).replaceChildren(tick, duration(ms));
}

function refresh() {
  for (const tile of all(".series-tiles [data-series]")) markTile(tile, today());
}

export function showProgressOnTiles(): void {
  followToday(refresh);
  storage.follow(refresh);
  document.addEventListener(CHANGED, refresh);
}
