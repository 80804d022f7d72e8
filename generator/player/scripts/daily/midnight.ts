// Moving a page that shows "today" on to the new day. The old puzzle stays until the new one has arrived,
// and for as long as the reader may still want it.
import { ignoreEcho } from "../board/echo";
import { all, closest, datum, make, one } from "../page/dom";
import { load } from "../page/load";
import { address } from "../page/address";
import { seriesNamed } from "../page/site";
import { isOver, progressOf } from "../reader/attempt";
import { MINUTE, newestOf } from "../reader/dates";
import * as preferences from "../reader/preferences";
import { noteCurrent, recordOf } from "../reader/records";
import * as storage from "../reader/storage";
import { latestDate } from "../reader/timetable";
import { followToday, today } from "../reader/today";
import { deckFor } from "./own-deck";
import { playPuzzle } from "./play";

interface Day {
  html: string;
  /** The script and the site's data that it was built for. */
  scripts: string[];
}

const SITTING = 60 * MINUTE; // a reader who was here this recently may still be
const RETRY = MINUTE;

const isRecent = (moment: number) => Date.now() - moment < SITTING;

/** The current day, if its game is unfinished and the last move was in this sitting. */
function dayInHand(series: string): string | undefined {
  const date = String(storage.read(`${series}/current`));
  const record = recordOf(series, date);
  return record && !isOver(record) && isRecent(record.at) ? date : undefined;
}

/** A day's markup fitted to this page: with its addresses resolved, and under this page's own heading. */
function articleFrom(html: string, heading: HTMLElement): HTMLElement {
  const { content } = make("template", { innerHTML: html });
  for (const name of ["href", "src"]) {
    for (const link of all(`[${name}]:not([${name}^="#"])`, content)) {
      link.setAttribute(name, address(link.getAttribute(name) ?? ""));
    }
  }
  one(".puzzle-title", content).replaceWith(heading);
  return one(".puzzle", content);
}

const hasScript = (path: string) => all<HTMLScriptElement>("script").some(({ src }) => src === address(path));

/** Marks, in the history, a page that reloaded itself. */
const UNASKED = "setpress:unasked";
const isUnattended = history.state === UNASKED;
if (isUnattended) history.replaceState(null, "");

/** For a day that needs a script which this page lacks. A page that has just reloaded waits, so as not to loop. */
function reloadForNewScript(isUnasked: boolean) {
  const [arrival] = performance.getEntriesByType("navigation") as (PerformanceNavigationTiming | undefined)[];
  if (arrival?.type === "reload" && performance.now() < RETRY) return;
  if (isUnasked) history.replaceState(UNASKED, "");
  location.reload();
}

export function followSeries(latest: HTMLElement): void {
  const series = datum(latest, "series");
  const offer = one(".new-day", latest);
  const openedOn = today();
  const onMove = () => noteCurrent(series, datum(article, "date"));
  const play = (waitsForInput: boolean) => playPuzzle(article, { deck: deckFor(article), onMove, waitsForInput });
  const fetchDay = (date: string) => load<Day>(address(`assets/days/${series}/${date}.js`));

  let article = one(".puzzle", latest);
  /** There is none before the series has started. */
  let game = article.dataset.date ? play(isUnattended) : null;
  /** The time of the game's last move, as it stood when the game was put on this page. */
  let moveOnArrival = game?.attempt().at;
  /** When the reader arrived, or last touched the page. */
  let lastSeen = 0;
  let isShared = false;
  /** The new day, while it is on offer. */
  let waiting: { date: string; day: Day } | null = null;

  const isNewer = (date: string) => date > (game?.date ?? "");
  const wasPlayedHere = () => game?.attempt().at !== moveOnArrival;

  /** `isUnasked` if the day comes by itself, perhaps to an empty room. */
  function moveTo(day: Day, isUnasked = false) {
    if (!day.scripts.every(hasScript)) {
      reloadForNewScript(isUnasked);
      return;
    }
    game?.close();
    const next = articleFrom(day.html, one(".puzzle-title", article));
    article.replaceWith(next);
    article = next;
    game = play(isUnasked);
    moveOnArrival = game.attempt().at;
    isShared = false;
    waiting = null;
    offer.hidden = true;
    preferences.announce(); // so that its cards get the palette's labels
  }

  /** Whether the puzzle on the page is being looked at or played, or its finish hasn't been shared. */
  function isWanted(): boolean {
    if (!game) return false;
    if (isRecent(lastSeen) || dayInHand(series) === game.date) return true;
    if (!wasPlayedHere()) return false;
    const attempt = game.attempt();
    return isOver(attempt) ? !isShared : progressOf(attempt) === "begun";
  }

  /** The offer takes room above the puzzle, so the page scrolls by as much, and no card moves under a finger. */
  function showOffer() {
    const topBefore = article.getBoundingClientRect().top;
    offer.hidden = false;
    scrollBy(0, article.getBoundingClientRect().top - topBefore);
  }

  /** Past the days that were built ahead, a page that stays open asks whether a later build has today's puzzle. */
  async function catchUp(isUnasked: boolean) {
    const wasOpenAtMidnight = today() !== openedOn;
    const newestBuilt = newestOf(latest.dataset, today());
    // Before a series starts, the page has no game, and `since` is a day with no puzzle.
    const hasStarted = game !== null || newestBuilt > datum(latest, "since");
    const hasEnded = "finished" in latest.dataset;
    const date = wasOpenAtMidnight && !hasEnded ? latestDate(seriesNamed(series), today()) : newestBuilt;
    if (!hasStarted || !isNewer(date)) return;
    const day = waiting?.date === date ? waiting.day : await fetchDay(date);
    // The page may have moved on while we waited.
    if (!day || !isNewer(date)) return;
    waiting = { date, day };
    if (isWanted()) showOffer();
    else moveTo(day, isUnasked);
  }

  /** A reader who comes back in the middle of a game gets that game, even if its day has passed. */
  async function arrive() {
    const inHand = dayInHand(series);
    if (inHand && inHand !== game?.date) {
      const day = await fetchDay(inHand);
      if (day && !wasPlayedHere()) moveTo(day);
    }
    await catchUp(isUnattended);
    lastSeen ||= Date.now();
  }

  function acceptOffer(click: MouseEvent) {
    if (!waiting) return;
    ignoreEcho(click);
    noteCurrent(series, waiting.date);
    moveTo(waiting.day);
  }

  function noteReader() {
    lastSeen = Date.now();
  }

  function retry() {
    void catchUp(true);
  }

  document.addEventListener("pointerdown", noteReader);
  document.addEventListener("keydown", noteReader);
  latest.addEventListener("click", (event) => {
    if (closest(event, ".sharing button")) isShared = true;
  });
  offer.addEventListener("click", acceptOffer);
  followToday((_, wasOpen) => (wasOpen ? catchUp(true) : arrive()));
  setInterval(() => {
    if (!document.hidden) retry();
  }, RETRY);
  window.addEventListener("online", retry);
}
