// The archive's calendar: days built ahead get their links as they come, and begun and solved days a mark.
import { all, datum, make } from "../page/dom";
import { say, wording } from "../language";
import { progressOf } from "../reader/attempt";
import { recordOf } from "../reader/records";

const LABELS = { begun: "record.begun_day", finished: "record.finished_day", solved: "record.solved_day" };

export function markCalendar(month: HTMLElement, today: string): void {
  const coming = datum(month, "coming").split(" ");
  for (const cell of all("td:not(:empty)", month)) {
    const number = cell.textContent;
    const date = `${datum(month, "month")}-${number.padStart(2, "0")}`;
    if (coming.includes(number) && date <= today && !cell.firstElementChild) {
      cell.replaceChildren(make("a", { href: `${date}/index.html`, textContent: number }));
      month.hidden = false;
    }
    const link = cell.firstElementChild;
    if (!link) continue;
    const progress = progressOf(recordOf(datum(month, "series"), date));
    link.className = progress;
    const label = progress === "new" ? wording.date(date) : say(LABELS[progress], { date: wording.date(date) });
    for (const name of ["aria-label", "title"]) link.setAttribute(name, label);
    if (date === today) link.setAttribute("aria-current", "date");
    else link.removeAttribute("aria-current");
  }
}
