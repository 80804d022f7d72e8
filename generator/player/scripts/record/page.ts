// Shows the reader's record wherever a page has a place for it: the chart and the calendar.
import { all, datum } from "../page/dom";
import { CHANGED } from "../reader/records";
import * as storage from "../reader/storage";
import { followToday, today } from "../reader/today";
import { markCalendar } from "./calendar";
import { drawChart } from "./chart";
import { enableTransfer } from "./transfer";

function refresh() {
  const now = today();
  for (const month of all(".month")) markCalendar(month, now);
  for (const record of all(".record")) drawChart(record, now || datum(record, "date"));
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
