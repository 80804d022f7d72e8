// A result or a challenge, to send to someone. Neither tells anything about the cards.
import { say } from "../language";
import { duration } from "../language/wording";
import { send } from "../page/copy";
import { datum, one } from "../page/dom";
import { address } from "../page/address";
import { data } from "../page/site";
import { type Attempt, isOver } from "../reader/attempt";
import { emojiOf } from "../reader/emoji";
import { recordOf } from "../reader/records";
import { today } from "../reader/today";
import { canChallenge, challengeText } from "./challenge";
import type { Puzzle } from "./puzzle";

const scoreOf = (attempt: Attempt) => `${emojiOf(attempt)} ${duration(attempt.ms)}`;

/** A site that is opened from disk has no folders to link to, only files. */
export function linkTo(folder: string, fragment = ""): string {
  const home = data.site.url ?? address("");
  return home + folder + (home.startsWith("http") ? "" : "index.html") + fragment;
}

function linkToPuzzle(article: HTMLElement, { series = "", date }: Puzzle): string {
  if (date) return linkTo(`${series}/${date}/`);
  return article.dataset.page ?? linkTo("play/board/", datum(article, "link"));
}

/** A line for each series whose puzzle of this date has been finished. */
function resultsOn(date: string): string[] {
  return data.series.flatMap(({ name, title }) => {
    const record = recordOf(name, date);
    return record && isOver(record) ? [`${title} ${scoreOf(record)}`] : [];
  });
}

function resultText(article: HTMLElement, puzzle: Puzzle, attempt: Attempt): string {
  const results = resultsOn(puzzle.date ?? "");
  const isWholeDay = results.length > 1;
  const level = article.querySelector(".level")?.textContent;
  const own = [level, scoreOf(attempt)].filter(Boolean).join(" · ");
  const lines = [
    data.site.title + say("list.colon") + datum(article, isWholeDay ? "day" : "title"),
    ...(isWholeDay ? results : [own]),
  ];
  const isOnHomePage = isWholeDay && puzzle.date === today();
  const link = isOnHomePage ? linkTo("") : linkToPuzzle(article, puzzle);
  if (link.startsWith("http")) lines.push(link);
  return lines.join("\n");
}

export function enableSharing(article: HTMLElement, puzzle: Puzzle, attempt: Attempt): void {
  const holder = one(".sharing", article);
  const challenge = one(".challenge", holder);
  challenge.hidden = !canChallenge(attempt);
  challenge.onclick = () =>
    send(challengeText(datum(article, "title"), linkToPuzzle(article, puzzle), attempt), holder);
  one(".share", holder).onclick = () => send(resultText(article, puzzle, attempt), holder);
}
