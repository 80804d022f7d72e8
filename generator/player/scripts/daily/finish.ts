// The panel that a puzzle ends with.
import { say } from "../language";
import { duration } from "../language/wording";
import { make, one, showFigures } from "../page/dom";
import { type Series, seriesNamed, seriesOn } from "../page/site";
import { type Attempt, isRanked, missesOf, solvedTime } from "../reader/attempt";
import { after } from "../reader/dates";
import { recordOf, solvesIn, timesOf } from "../reader/records";
import * as storage from "../reader/storage";
import { currentStreak, streakTo } from "../reader/streaks";
import { atLevel, beatsAll, type Solve, usualTime } from "../reader/times";
import { isDayOff, WEEK } from "../reader/timetable";
import { today } from "../reader/today";
import { comparison } from "./challenge";
import { DONE } from "./events";
import type { Puzzle } from "./puzzle";
import { enableSharing } from "./share";

function resultOf(attempt: Attempt, streak: number, series = ""): string {
  const streakKey = streak && seriesNamed(series).weeks ? "play.streak_of_puzzles" : "play.streak_of";
  const result = say(attempt.state === "solved" ? "play.result" : "play.helped", {
    time: duration(attempt.ms),
    hints: say("play.hints_used", { n: attempt.hints }),
    streak: streak ? say(streakKey, { n: streak }) : "",
  }).trim();
  const misses = missesOf(attempt);
  if (misses === undefined) return result;
  return `${result} ${say("play.misses_made", { n: misses })}`;
}

function isWholeDaySolved(date: string): boolean {
  const series = seriesOn(date).filter((each) => !isDayOff(each, date));
  return series.length > 1 && series.every(({ name }) => solvedTime(recordOf(name, date)) !== undefined);
}

/** The streak in weeks, or 0 unless that is a whole number. A streak of one gives 0, even in a weekly series. */
function weeksOf(streak: number, series: Series, date: string): number {
  const week = Array.from({ length: WEEK }, (_, back) => after(date, -back));
  const weeks = streak / week.filter((day) => !isDayOff(series, day)).length;
  return streak > 1 && Number.isInteger(weeks) ? weeks : 0;
}

/** What is remarkable about a day's solve. `solves` are all of its series, and `streak` is the current one. */
function honours({ series, date, level }: Puzzle, attempt: Attempt, solves: Solve[], streak: number): string[] {
  if (!series || !date || attempt.state !== "solved") return [];
  const others = solves.filter((solve) => solve.date !== date);
  const earned: string[] = [];
  const mayBeBest = isRanked(attempt) && attempt.replaced?.ms === undefined;
  if (mayBeBest && beatsAll(attempt.ms, others)) earned.push(say("finish.best"));
  else if (mayBeBest && beatsAll(attempt.ms, atLevel(others, level))) earned.push(say("finish.best_at_level"));
  // A run that has since ended, or grown, would be at odds with the streak that is shown.
  const isStreak = streakTo(seriesNamed(series), timesOf(solves), date) === streak;
  const weeks = isStreak ? weeksOf(streak, seriesNamed(series), date) : 0;
  if (weeks) earned.push(say("finish.weeks", { n: weeks }));
  if (isWholeDaySolved(date)) earned.push(say("finish.whole_day"));
  return earned;
}

function caveatOn(puzzle: Puzzle, attempt: Attempt): string {
  if (puzzle.date && !storage.isKeeping()) return say("record.no_room");
  return attempt.wasIdle ? say("finish.idle") : "";
}

/** Returns the result in words. */
export function showFinish(article: HTMLElement, puzzle: Puzzle, attempt: Attempt): string {
  const panel = one(".finish", article);
  const now = today() || (puzzle.date ?? "");
  const solves = puzzle.series ? solvesIn(puzzle.series, now) : [];
  const others = solves.filter(({ date }) => date !== puzzle.date);
  const streak = puzzle.series && puzzle.date ? currentStreak(seriesNamed(puzzle.series), timesOf(solves), now) : 0;
  const usual = usualTime(atLevel(others, puzzle.level));
  const verdict = say(attempt.state === "solved" ? "play.solved" : "play.finished");
  const versus = comparison(article, attempt);
  const earned = honours(puzzle, attempt, solves, streak);
  const caveat = caveatOn(puzzle, attempt);

  one(".verdict", panel).textContent = verdict;
  panel.setAttribute("aria-label", verdict);
  showFigures(panel, {
    time: duration(attempt.ms),
    usual: usual === undefined ? "" : duration(usual),
    hints: attempt.hints,
    misses: missesOf(attempt) ?? "–",
    run: puzzle.date ? streak : "",
  });
  one(".versus", panel).textContent = versus;
  one(".honours", panel).replaceChildren(...earned.map((textContent) => make("li", { textContent })));
  one(".caveat", panel).textContent = caveat;
  enableSharing(article, puzzle, attempt);
  panel.hidden = false;
  document.dispatchEvent(new Event(DONE));

  return `${resultOf(attempt, streak, puzzle.series)} ${caveat}`.trim();
}
