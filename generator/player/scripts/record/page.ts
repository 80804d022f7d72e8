// Shows the reader's record wherever a page has a place for it: tiles, the chart and the calendar.
import { all, datum } from "../page/dom";
import { progressOf } from "../reader/attempt";
import { newestOf } from "../reader/dates";
import { CHANGED, recordOf } from "../reader/records";
import * as storage from "../reader/storage";
import { followToday, today } from "../reader/today";
import { markCalendar } from "./calendar";
import { drawChart } from "./chart";
import { enableTransfer } from "./transfer";

function markTile(tile: HTMLElement, now: string) {
  const record = recordOf(datum(tile, "series"), newestOf(tile.dataset, now));
  tile.dataset.progress = progressOf(record);
}

function refresh() {
  const now = today();
  for (const month of all(".month")) markCalendar(month, now);
  for (const record of all(".record")) drawChart(record, now || datum(record, "date"));
  for (const tile of all(".tiles [data-series]")) markTile(tile, now);
}

/** A merge is like another tab's writing, to every script on the page. */
function announceMerge() {
  window.dispatchEvent(new StorageEvent("storage"));
}

export function showRecord(): void {
  for (const panel of all(".transfer")) enableTransfer(panel, announceMerge);
  followToday(refresh);
  storage.follow(refresh);
  document.addEventListener(CHANGED, refresh);
}
