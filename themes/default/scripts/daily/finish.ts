// The panel that a solved puzzle ends with. Its share text tells nothing about the board.
import { datum, one } from "../dom";
import { say } from "../language";
import { duration } from "../language/wording";
import { address, data } from "../site";
import { showFigures } from "./chart";
import { after } from "./dates";
import { type Attempt, type PuzzleId, solvedIn } from "./records";
import { streakTo } from "./streaks";

/** Returns the result in words. */
export function showFinish(panel: HTMLElement, puzzle: PuzzleId, attempt: Attempt): string {
  const time = duration(attempt.ms);
  const times = solvedIn(puzzle.series);
  let end = puzzle.date; // a day from the archive can join two streaks
  while (times.has(after(end, 1))) end = after(end, 1);
  const streak = streakTo(times, end);
  showFigures(panel, { time, hints: attempt.hints, run: streak });

  const home = data.site.url ?? address("");
  const link = home.startsWith("http") ? `${home}${puzzle.series}/${puzzle.date}/` : "";
  const result = say("play.result", { time, hints: say("play.hints_used", { n: attempt.hints }), streak: say("play.streak_of", { n: streak }) });
  one<HTMLTextAreaElement>("textarea", panel).value = [`${data.site.title}: ${datum(panel, "title")}`, result, link].join("\n").trim();
  panel.hidden = false;
  return result;
}
