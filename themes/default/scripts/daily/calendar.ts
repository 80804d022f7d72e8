// The archive's calendar: days built ahead get their links as they come, and solved days a mark.
import { all, datum, make } from "../dom";
import { say, wording } from "../language";
import { solvedIn } from "./records";

export function markCalendar(month: HTMLElement, today: string): void {
  const times = solvedIn(datum(month, "series"));
  const coming = datum(month, "coming").split(" ");
  for (const cell of all("td:not(:empty)", month)) {
    const number = cell.textContent;
    const date = `${datum(month, "month")}-${number.padStart(2, "0")}`;
    if (coming.includes(number) && date <= today) {
      cell.replaceChildren(make("a", { href: `${date}/index.html`, textContent: number }));
      month.hidden = false;
    }
    const link = cell.firstElementChild;
    if (!link) continue;
    link.classList.toggle("solved", times.has(date));
    link.setAttribute("aria-label", times.has(date) ? say("record.solved_day", { date: wording.date(date) }) : wording.date(date));
    link.ariaCurrent = date === today ? "date" : null;
  }
}
