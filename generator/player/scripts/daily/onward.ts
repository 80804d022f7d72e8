// What there is to play after a day's puzzle.
import { say } from "../language";
import { all, datum, one } from "../page/dom";
import { address } from "../page/address";
import { data, seriesNamed, seriesOn } from "../page/site";
import { isOver } from "../reader/attempt";
import { after, MINUTE, nextMidnight } from "../reader/dates";
import { recordOf } from "../reader/records";
import { isDayOff, latestDate, nextDate } from "../reader/timetable";
import { dateAt, today } from "../reader/today";
import { DONE } from "./events";

/** A wait of this many minutes or more is told in hours. */
const LONG_WAIT = 90;
/** How often the wait for the next puzzle is told anew, in ms. */
const RETELL = 10_000;

/** A series whose latest puzzle the reader hasn't finished: this series, or else the next one along. */
function nextUp(series: string, date: string) {
  const open = seriesOn(date).filter((each) => {
    const latest = latestDate(each, date);
    const record = recordOf(each.name, latest);
    return latest >= each.start && !(record && isOver(record));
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

/** When this series has its next puzzle. Once it has ended, when the others do. */
function whenNext(series: string, now: string): string {
  const tomorrow = after(now, 1);
  const own = seriesNamed(series);
  const next = nextDate(own, now);
  if (next > tomorrow && next <= own.end) {
    const { lang } = document.documentElement;
    const weekday = new Date(next).toLocaleDateString(lang, { weekday: "long", timeZone: "UTC" });
    return say("play.next_on", { weekday });
  }
  return seriesOn(tomorrow).some((each) => !isDayOff(each, tomorrow)) ? waitForTomorrow() : "";
}

function showOnward(article: HTMLElement) {
  const series = datum(article, "series");
  const now = today() || datum(article, "date");
  const next = nextUp(series, now);
  const isSameSeries = next?.name === series;
  const link = one<HTMLAnchorElement>(".onward a", article);
  link.hidden = !next;
  if (next) {
    link.href = address(`${next.name}/index.html`);
    link.textContent = say(isSameSeries ? "play.todays" : "play.next_up", { series: next.title });
  }
  one(".onward span", article).textContent = today() && !isSameSeries ? whenNext(series, now) : "";
}

export function enableOnward(): void {
  const refresh = () => all(".puzzle.done[data-date]").forEach(showOnward);
  refresh();
  setInterval(refresh, RETELL);
  document.addEventListener(DONE, refresh);
  document.addEventListener("visibilitychange", refresh);
}
