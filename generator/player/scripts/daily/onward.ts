// What there is to play after a day's puzzle.
import { inWords, say } from "../language";
import { all, datum, one } from "../page/dom";
import { address } from "../page/address";
import { data, type Series, seriesNamed, seriesOn } from "../page/site";
import { isOver } from "../reader/attempt";
import { after, localDate, MINUTE, startOf } from "../reader/dates";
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

/** Says when a series' puzzle of this date comes, by the reader's own calendar and clock. */
function whenItComes({ title: series }: Series, date: string): string {
  const { lang } = document.documentElement;
  const moment = new Date(startOf(date, dateAt, Date.now()));
  const time = moment.toLocaleTimeString(lang, { timeStyle: "short" });
  const minutes = Math.ceil((moment.getTime() - Date.now()) / MINUTE);
  const hours = Math.round(minutes / 60);
  if (date > after(today(), 1)) {
    const weekday = moment.toLocaleDateString(lang, { weekday: "long" });
    return say("play.next_on", { series, weekday, date: inWords(localDate(moment), "short"), time });
  }
  const relative = new Intl.RelativeTimeFormat(lang);
  const wait = minutes < LONG_WAIT ? relative.format(minutes, "minute") : relative.format(hours, "hour");
  return say("play.tomorrow", { series, wait, time });
}

/** When this series has its next puzzle. Once it has ended, when another does. */
function whenNext(series: string, now: string): string {
  const own = seriesNamed(series);
  const next = nextDate(own, now);
  if (next <= own.end) return whenItComes(own, next);
  const tomorrow = after(now, 1);
  const other = seriesOn(tomorrow).find((each) => !isDayOff(each, tomorrow));
  return other ? whenItComes(other, tomorrow) : "";
}

function showOnward(article: HTMLElement) {
  const series = datum(article, "series");
  const now = today() || datum(article, "date");
  const next = nextUp(series, now);
  const isSameSeries = next?.name === series;
  const link = one<HTMLAnchorElement>(".onward", article);
  link.hidden = !next;
  if (next) {
    link.href = address(`${next.name}/index.html`);
    link.textContent = say(isSameSeries ? "play.todays" : "play.next_up", { series: next.title });
  }
  one(".next-puzzle", article).textContent = today() && !isSameSeries ? whenNext(series, now) : "";
}

export function enableOnward(): void {
  const refresh = () => all(".puzzle.done[data-date]").forEach(showOnward);
  refresh();
  setInterval(refresh, RETELL);
  document.addEventListener(DONE, refresh);
  document.addEventListener("visibilitychange", refresh);
}
