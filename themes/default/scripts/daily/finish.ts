// The panel that a puzzle ends with. Its share text tells nothing about the board.
import { datum, one, showFigures } from "../page/dom";
import { say } from "../language";
import { duration } from "../language/wording";
import { type Attempt, emojiOf, isOver, missesOf } from "../reader/attempt";
import { after, nextMidnight } from "../reader/dates";
import { type PuzzleId, recordOf, solvedIn } from "../reader/records";
import { currentStreak } from "../reader/streaks";
import { dateAt, today } from "../reader/today";
import { address, data } from "../page/site";

const runsOn = (date: string) => data.series.filter(({ start, end }) => start <= date && date <= end);

function showOnward(panel: HTMLElement, puzzle: PuzzleId) {
  const now = today() || puzzle.date;
  const open = runsOn(now).filter(({ name }) => {
    const record = recordOf(name, now);
    return !record || !isOver(record);
  });
  // This series' own, and then those after it before those before it.
  const place = (name: string) => data.series.findIndex((each) => each.name === name);
  const next = open.find(({ name }) => place(name) >= place(puzzle.series)) ?? open.at(0);
  const link = one<HTMLAnchorElement>(".onward a", panel);
  link.hidden = !next;
  const isOwn = next?.name === puzzle.series;
  if (next) Object.assign(link, { href: address(`${next.name}/index.html`), textContent: say(isOwn ? "play.todays" : "play.next_up", { series: next.title }) });

  const { lang } = document.documentElement;
  const midnight = nextMidnight(dateAt, Date.now());
  const minutes = Math.ceil((midnight - Date.now()) / 60000);
  const wait = new Intl.RelativeTimeFormat(lang).format(minutes < 90 ? minutes : Math.round(minutes / 60), minutes < 90 ? "minute" : "hour");
  const time = new Date(midnight).toLocaleTimeString(lang, { timeStyle: "short" });
  one(".onward span", panel).textContent = today() && !isOwn && runsOn(after(now, 1)).length ? say("play.tomorrow", { wait, time }) : "";
}

/** Returns the result in words. */
export function showFinish(article: HTMLElement, puzzle: PuzzleId, attempt: Attempt): string {
  const panel = one(".finish", article);
  const isSolved = attempt.state === "solved";
  const [time, misses] = [duration(attempt.ms), missesOf(attempt)];
  const run = currentStreak(solvedIn(puzzle.series), today() || puzzle.date);
  one(".verdict", panel).textContent = say(isSolved ? "play.solved" : "play.finished");
  showFigures(panel, { time, hints: attempt.hints, misses: misses ?? "–", run });
  showOnward(panel, puzzle);

  const blanks = { time, hints: say("play.hints_used", { n: attempt.hints }), streak: run ? say("play.streak_of", { n: run }) : "" };
  const result = [say(isSolved ? "play.result" : "play.helped", blanks).trim(), misses === undefined ? [] : say("play.misses_made", { n: misses })].flat().join(" ");
  const home = data.site.url ?? address("");
  const lines = [
    `${data.site.title}: ${datum(article, "title")}`,
    `${one(".number", article).textContent} · ${one(".level", article).textContent} · ${emojiOf(attempt)}`,
    result,
    home.startsWith("http") ? `${home}${puzzle.series}/${puzzle.date}/` : "",
  ];
  one<HTMLTextAreaElement>("textarea", panel).value = lines.join("\n").trim();
  panel.hidden = false;
  return result;
}
