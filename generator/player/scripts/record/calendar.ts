// The archive's calendar: days built ahead get their links as they come, and begun and solved days a mark.
import { inWords, say } from "../language";
import { all, datum, make } from "../page/dom";
import { address } from "../page/address";
import { type Progress, progressOf } from "../reader/attempt";
import { recordOf } from "../reader/records";

const LABELS = { begun: "record.begun_day", finished: "record.finished_day", solved: "record.solved_day" };

function markDay(link: Element, date: string, progress: Progress, isToday: boolean) {
  const spelledDate = inWords(date);
  const label = progress === "new" ? spelledDate : say(LABELS[progress], { date: spelledDate });
  link.className = progress;
  link.setAttribute("aria-label", label);
  link.setAttribute("title", label);
  if (isToday) link.setAttribute("aria-current", "date");
  else link.removeAttribute("aria-current");
}

export function markCalendar(month: HTMLElement, today: string): void {
  const builtAhead = datum(month, "coming").split(" ");
  for (const cell of all("td:not(:empty)", month)) {
    const number = cell.textContent;
    const date = `${datum(month, "month")}-${number.padStart(2, "0")}`;
    if (builtAhead.includes(number) && date <= today && !cell.firstElementChild) {
      const href = address(`${datum(month, "series")}/${date}/index.html`);
      cell.replaceChildren(make("a", { href, textContent: number }));
      month.hidden = false;
    }
    const link = cell.firstElementChild;
    if (!link) continue;
    const record = recordOf(datum(month, "series"), date);
    markDay(link, date, progressOf(record), date === today);
  }
}
