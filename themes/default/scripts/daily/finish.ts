// The panel that a puzzle ends with. Its share text tells nothing about the board.
import { say } from "../language";
import { duration } from "../language/wording";
import { datum, one, showFigures } from "../page/dom";
import { address, data } from "../page/site";
import { type Attempt, emojiOf, isOver, missesOf } from "../reader/attempt";
import { after, MINUTE, nextMidnight } from "../reader/dates";
import { type PuzzleId, recordOf, solvedIn } from "../reader/records";
import * as storage from "../reader/storage";
import { currentStreak } from "../reader/streaks";
import { dateAt, today } from "../reader/today";

/** A wait of this many minutes or more is told in hours. */
const LONG_WAIT = 90;

const seriesOn = (date: string) => data.series.filter(({ start, end }) => start <= date && date <= end);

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

/** Shows what there is to play next. */
export function showOnward(panel: HTMLElement, puzzle: PuzzleId) {
  const now = today() || puzzle.date;
  const next = nextUp(puzzle.series, now);
  const isSameSeries = next?.name === puzzle.series;
  const link = one<HTMLAnchorElement>(".onward a", panel);
  link.hidden = !next;
  if (next) {
    link.href = address(`${next.name}/index.html`);
    link.textContent = say(isSameSeries ? "play.todays" : "play.next_up", { series: next.title });
  }
  const isMoreComing = today() !== "" && seriesOn(after(now, 1)).length > 0;
  one(".onward span", panel).textContent = isMoreComing && !isSameSeries ? waitForTomorrow() : "";
}

function resultOf(attempt: Attempt, streak: number): string {
  const result = say(attempt.state === "solved" ? "play.result" : "play.helped", {
    time: duration(attempt.ms),
    hints: say("play.hints_used", { n: attempt.hints }),
    streak: streak ? say("play.streak_of", { n: streak }) : "",
  }).trim();
  const misses = missesOf(attempt);
  if (misses === undefined) return result;
  return `${result} ${say("play.misses_made", { n: misses })}`;
}

function shareText(article: HTMLElement, puzzle: PuzzleId, attempt: Attempt, result: string): string {
  const lines = [
    `${data.site.title}: ${datum(article, "title")}`,
    `${one(".number", article).textContent} · ${one(".level", article).textContent} · ${emojiOf(attempt)}`,
    result,
  ];
  const home = data.site.url ?? address("");
  if (home.startsWith("http")) lines.push(`${home}${puzzle.series}/${puzzle.date}/`);
  return lines.join("\n").trim();
}

/** Returns the result in words. */
export function showFinish(article: HTMLElement, puzzle: PuzzleId, attempt: Attempt): string {
  const panel = one(".finish", article);
  const now = today() || puzzle.date;
  const streak = currentStreak(solvedIn(puzzle.series, now), now);
  const result = resultOf(attempt, streak);
  const verdict = say(attempt.state === "solved" ? "play.solved" : "play.finished");
  one(".verdict", panel).textContent = verdict;
  panel.setAttribute("aria-label", verdict);
  showFigures(panel, {
    time: duration(attempt.ms),
    hints: attempt.hints,
    misses: missesOf(attempt) ?? "–",
    run: streak,
  });
  showOnward(panel, puzzle);
  one<HTMLTextAreaElement>("textarea", panel).value = shareText(article, puzzle, attempt, result);
  panel.hidden = false;
  return storage.isKeeping() ? result : `${result} ${say("record.no_room")}`;
}
