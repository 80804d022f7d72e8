// The reader's record in a series: a few figures, and a bar for each of the last four weeks' days.
import { datum, make, one, showFigures } from "../page/dom";
import { say, wording } from "../language";
import { duration } from "../language/wording";
import { missesOf } from "../reader/attempt";
import { after } from "../reader/dates";
import { recordOf, solvesIn, timesOf } from "../reader/records";
import { currentStreak, longestStreak } from "../reader/streaks";
import type { Solve } from "../reader/times";
import { drawLevels, showAdvice } from "./progress";

const DAYS = 28;

/** Whether a day's solve may be a best time. */
function isUnaided(chart: HTMLElement, { date, isHelped }: Solve): boolean {
  const record = recordOf(datum(chart, "series"), date);
  // Release 1.1 didn't note the choices that were tried, so its guesses show only as wrong picks.
  const hasGuesses = "choices" in chart.dataset && record !== null && Boolean(missesOf(record));
  return !isHelped && !hasGuesses;
}

export function drawChart(chart: HTMLElement, lastDate: string): void {
  const solves = solvesIn(datum(chart, "series"), lastDate);
  const times = timesOf(solves);
  const unaided = solves.filter((solve) => isUnaided(chart, solve));
  const unaidedTimes = unaided.map(({ ms }) => ms);
  drawLevels(chart, solves);
  showAdvice(chart, unaided);
  showFigures(chart, {
    solved: times.size,
    streak: currentStreak(times, lastDate),
    longest: longestStreak(times),
    fastest: unaidedTimes.length ? duration(Math.min(...unaidedTimes)) : "–",
  });

  const dates = Array.from({ length: DAYS }, (_, index) => after(lastDate, index + 1 - DAYS));
  const slowest = Math.max(1, ...dates.map((date) => times.get(date) ?? 0));
  const bars = dates.map((date) => {
    const ms = times.get(date);
    if (ms === undefined) return make("span");
    const bar = make("span", { className: "won", title: `${wording.date(date, "short")}: ${duration(ms)}` });
    bar.style.setProperty("--share", String(ms / slowest));
    return bar;
  });
  const plot = one(".bars", chart);
  plot.replaceChildren(...bars);
  const captions = [say("record.chart"), ...bars.map((bar) => bar.title)];
  plot.setAttribute("aria-label", captions.filter(Boolean).join("; "));
}
