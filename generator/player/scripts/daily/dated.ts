// A puzzle that stays on its own date.
import { all, datum } from "../page/dom";
import { seriesNamed } from "../page/site";
import { noteCurrent } from "../reader/records";
import { latestDate } from "../reader/timetable";
import { today } from "../reader/today";
import { deckFor } from "./own-deck";
import { playPuzzle } from "./play";

export function playDated(): void {
  for (const article of all(".puzzle[data-date]:not(.latest > *)")) {
    const series = datum(article, "series");
    const date = datum(article, "date");

    function onMove() {
      if (date === latestDate(seriesNamed(series), today())) noteCurrent(series, date);
    }

    playPuzzle(article, { deck: deckFor(article), onMove });
  }
}
