// How a reader is getting on in a series: their times by level, and the sets that slow them down.
import { say } from "../language";
import { duration } from "../language/wording";
import { all, datum, one } from "../page/dom";
import { daysBetween } from "../reader/dates";
import { recordOf } from "../reader/records";
import { atLevel, median, type Solve } from "../reader/times";
import { type Slowest, slowestSets } from "./slowest";

/** Only recent play says how a reader does now. */
const RECENT = 60; // solves

/** A record from before release 1.2 has no level, so the page lists a digit for each day since the series began. */
function withLevel(solve: Solve, record: HTMLElement): Solve {
  const digit = datum(record, "levels").charAt(daysBetween(datum(record, "start"), solve.date));
  return { ...solve, level: solve.level ?? Number(digit) };
}

export function drawLevels(record: HTMLElement, solves: Solve[]): void {
  const levelled = solves.map((solve) => withLevel(solve, record));
  const rows = all(".by-level li", record);
  const timesByRow = rows.map((_, index) => atLevel(levelled, index + 1).map(({ ms }) => ms));
  const slowest = Math.max(1, ...timesByRow.filter((times) => times.length).map(median));
  rows.forEach((row, index) => {
    const times = timesByRow[index];
    const bar = one(".split", row);
    bar.textContent = times.length ? duration(median(times)) : "–";
    bar.style.setProperty("--share", String(times.length ? median(times) / slowest : 0));
    one(".count", row).textContent = times.length ? say("record.solves", { n: times.length }) : "";
  });
}

function sentenceFor({ trait, seconds, others }: Slowest, ways: number): string {
  const blanks = { n: trait, time: duration(seconds * 1000), others: duration(others * 1000) };
  if (!ways) return say("record.slow_size", blanks);
  return say(trait === ways ? "record.slow_all_ways" : "record.slow_ways", blanks);
}

/** `data-ways` has the number of ways in which the series' cards differ, or 0 where its sets differ in size. */
export function showAdvice(record: HTMLElement, unaided: Solve[]): void {
  const series = datum(record, "series");
  const ways = Number(record.dataset.ways);
  const attempts = unaided.slice(-RECENT).flatMap(({ date }) => recordOf(series, date) ?? []);
  const slowest = slowestSets(attempts, ways === 0);
  const advice = one(".advice", record);
  advice.hidden = !slowest;
  if (!slowest) return;
  one("span", advice).textContent = sentenceFor(slowest, ways);
  for (const link of all<HTMLAnchorElement>("a", advice)) link.hash = `series=${series}&with=${slowest.trait}`;
}
