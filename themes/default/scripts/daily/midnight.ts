// Moving a page that shows "today" on to the new day. The old puzzle stays until the new one has arrived,
// and for as long as the reader may still want it.
import { all, datum, make, one } from "../page/dom";
import { load } from "../page/load";
import { isOver, progressOf } from "../reader/attempt";
import { newestOf } from "../reader/dates";
import * as preferences from "../reader/preferences";
import { noteCurrent, recordOf } from "../reader/records";
import * as storage from "../reader/storage";
import { followToday, today } from "../reader/today";
import { address } from "../page/site";
import { playPuzzle } from "./play";

interface Day {
  html: string;
  /** The bundle that it was built for. */
  script: string;
}

const SITTING = 60 * 60 * 1000; // a reader who was here this recently may still be
const RETRY = 60 * 1000;

/** The current day, if its game is unfinished and the last move was in this sitting. */
function gameInHand(series: string): string | undefined {
  const date = String(storage.read(`${series}/current`));
  const record = recordOf(series, date);
  return record && !isOver(record) && Date.now() - record.at < SITTING ? date : undefined;
}

function articleFrom(html: string, heading: HTMLElement): HTMLElement {
  const { content } = make("template", { innerHTML: html });
  for (const name of ["href", "src"]) {
    for (const link of all(`[${name}]:not([${name}^="#"])`, content)) link.setAttribute(name, address(link.getAttribute(name) ?? ""));
  }
  one(".puzzle-title", content).replaceWith(heading);
  return one(".puzzle", content);
}

export function followSeries(latest: HTMLElement): void {
  const series = datum(latest, "series");
  const offer = one(".new-day", latest);
  const start = (article: HTMLElement) => playPuzzle(article, (date) => noteCurrent(series, date));
  const fetchDay = (date: string) => load<Day>(address(`assets/days/${series}/${date}.js`));
  let article = one(".puzzle", latest);
  let game = article.dataset.date ? start(article) : null;
  let [lastSeen, lastMove] = [0, game?.attempt().at];
  let isShared = false;
  let waiting: { date: string; day: Day } | null = null;

  function moveTo(day: Day) {
    if (!all<HTMLScriptElement>("script").some(({ src }) => src === address(day.script))) return location.reload();
    game?.close();
    const next = articleFrom(day.html, one(".puzzle-title", article));
    article.replaceWith(next);
    article = next;
    game = start(article);
    [lastMove, isShared, waiting, offer.hidden] = [game.attempt().at, false, null, true];
    document.dispatchEvent(new Event(preferences.CHANGED)); // so that its cards get the palette's labels
  }

  /** It is being looked at or played, or its finish hasn't been shared. */
  function isWanted(): boolean {
    const attempt = game?.attempt();
    if (!attempt) return false;
    const wasPlayedHere = attempt.at !== lastMove;
    const isOpen = isOver(attempt) ? wasPlayedHere && !isShared : wasPlayedHere && progressOf(attempt) === "begun";
    return isOpen || Date.now() - lastSeen < SITTING || gameInHand(series) === game?.date;
  }

  /** Past the days that were built ahead, a page that stays open asks whether a later build has today. */
  async function catchUp(wasOpen: boolean) {
    const date = wasOpen && !("finished" in latest.dataset) ? today() : newestOf(latest.dataset, today());
    const hasStarted = game ?? newestOf(latest.dataset, today()) > datum(latest, "since");
    if (!hasStarted || date <= (game?.date ?? "")) return;
    const day = waiting?.date === date ? waiting.day : await fetchDay(date);
    if (!day || date <= (game?.date ?? "")) return;
    waiting = { date, day };
    if (isWanted()) offer.hidden = false;
    else moveTo(day);
  }

  async function open() {
    const inHand = gameInHand(series);
    const day = inHand && inHand !== game?.date ? await fetchDay(inHand) : null;
    if (day && game?.attempt().at === lastMove) moveTo(day);
    await catchUp(false);
    lastSeen ||= Date.now();
  }

  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, () => (lastSeen = Date.now()));
  latest.addEventListener("click", (event) => (isShared ||= (event.target as Element).matches("[data-copy]")));
  offer.addEventListener("click", () => {
    if (!waiting) return;
    noteCurrent(series, waiting.date);
    moveTo(waiting.day);
  });
  const openedOn = today();
  followToday((_, wasOpen) => (wasOpen ? catchUp(true) : open()));
  setInterval(() => document.hidden || catchUp(today() !== openedOn), RETRY);
  window.addEventListener("online", () => catchUp(today() !== openedOn));
}
