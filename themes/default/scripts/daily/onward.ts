// What there is to play after a day's puzzle.
import { say } from "../language";
import { one } from "../page/dom";
import { address, data } from "../page/site";
import { isOver } from "../reader/attempt";
import { after, MINUTE, nextMidnight } from "../reader/dates";
import { recordOf } from "../reader/records";
import { dateAt, today } from "../reader/today";
import type { Puzzle } from "./puzzle";

/** A wait of this many minutes or more is told in hours. */
const LONG_WAIT = 90;

export const seriesOn = (date: string) => data.series.filter(({ start, end }) => start <= date && date <= end);

/** A series whose puzzle of this date is still to be done: this one, or else the next one along. */
function nextUp(series: string, date: string) {
  const open = seriesOn(date).filter(({ name }) => {
    const record = recordOf(name, date);
    return !record || !isOver(record);
  });
  const placeOf = (name: string) => data.series.findIndex((each) => each.name === name);
  return open.find(({ name }) => placeOf(name) >= placeOf(series)) ?? open.at(0);
}

/** Says when the next puzzles come, by the reader's own clock. */
function waitForTomorrow(): string {
  const { lang } = document.documentElement;
  const midnight = nextMidnight(dateAt, Date.now());
  const minutes = Math.ceil((midnight - Date.now()) / MINUTE);
  const hours = Math.round(minutes / 60);
  const relative = new Intl.RelativeTimeFormat(lang);
  const wait = minutes < LONG_WAIT ? relative.format(minutes, "minute") : relative.format(hours, "hour");
  const time = new Date(midnight).toLocaleTimeString(lang, { timeStyle: "short" });
  return say("play.tomorrow", { wait, time });
}

export function showOnward(panel: HTMLElement, { series, date }: Puzzle) {
  if (!series || !date) return;
  const now = today() || date;
  const next = nextUp(series, now);
  const isSameSeries = next?.name === series;
  const link = one<HTMLAnchorElement>(".onward a", panel);
  link.hidden = !next;
  if (next) {
    link.href = address(`${next.name}/index.html`);
    link.textContent = say(isSameSeries ? "play.todays" : "play.next_up", { series: next.title });
  }
  const isMoreComing = today() !== "" && seriesOn(after(now, 1)).length > 0;
  one(".onward span", panel).textContent = isMoreComing && !isSameSeries ? waitForTomorrow() : "";
}
