// A puzzle that stays on its own date.
import { all, datum } from "../page/dom";
import { noteCurrent } from "../reader/records";
import { today } from "../reader/today";
import { playPuzzle } from "./play";

export function playDated(): void {
  for (const article of all(".puzzle[data-date]:not(.latest > *)")) {
    const date = datum(article, "date");
    playPuzzle(article, () => {
      if (date === today()) noteCurrent(datum(article, "series"), date);
    });
  }
}
