// The reader's record in a series: a few figures, and a bar for each of its latest puzzles.
import { inWords, say } from "../language";
import { duration } from "../language/wording";
import { datum, make, one, showFigures } from "../page/dom";
import { seriesNamed } from "../page/site";
import { missesOf } from "../reader/attempt";
import { recordOf, solvesIn, timesOf } from "../reader/records";
import { currentStreak, longestStreak } from "../reader/streaks";
import type { Solve } from "../reader/times";
import { latestDate, nextDate } from "../reader/timetable";
import { drawLevels, showAdvice } from "./progress";

const BARS = 28;

/** Whether a day's solve may be a best time. */
function isUnaided(chart: HTMLElement, { date, isRanked }: Solve): boolean {
  const record = recordOf(datum(chart, "series"), date);
  // Release 1.1 didn't note the choices that were tried, so its guesses show only as wrong picks.
  const hasGuesses = "choices" in chart.dataset && record !== null && Boolean(missesOf(record));
  return isRanked && !hasGuesses;
}

export function drawChart(chart: HTMLElement, lastDate: string): void {
  const series = seriesNamed(datum(chart, "series"));
  const solves = solvesIn(series.name, lastDate);
  const times = timesOf(solves);
  const unaided = solves.filter((solve) => isUnaided(chart, solve));
  const unaidedTimes = unaided.map(({ ms }) => ms);
  drawLevels(chart, solves);
  showAdvice(chart, unaided);
  showFigures(chart, {
    solved: times.size,
    streak: currentStreak(series, times, lastDate),
    longest: longestStreak(series, times),
    fastest: unaidedTimes.length ? duration(Math.min(...unaidedTimes)) : "–",
  });

  const dates = [latestDate(series, lastDate)];
  while (dates.length < BARS) dates.unshift(nextDate(series, dates[0], -1));
  const slowest = Math.max(1, ...dates.map((date) => times.get(date) ?? 0));
  const bars = dates.map((date) => {
    const ms = times.get(date);
    if (ms === undefined) return make("span");
    const bar = make("span", { className: "won", title: inWords(date, "short") + say("list.colon") + duration(ms) });
    bar.style.setProperty("--share", String(ms / slowest));
    return bar;
  });
  const plot = one(".bars", chart);
  plot.replaceChildren(...bars);
  const captions = [one(".chart figcaption", chart).textContent, ...bars.map((bar) => bar.title)];
  plot.setAttribute("aria-label", captions.filter(Boolean).join("; "));
}
