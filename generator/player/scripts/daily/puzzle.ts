// What a page's markup says of its puzzle: the game, what the reader is to do, and where the attempt is kept.
import { namesOf } from "../board/names";
import { gameNamed } from "../games";
import { KINDS } from "../kinds/kinds";
import { wording } from "../language";
import { all, datum } from "../page/dom";
import { keyOf, type PuzzleId } from "../reader/records";

/** A practice board has no date. A linked one has no series or level either. */
export interface Puzzle extends PuzzleId {
  series?: string;
  date?: string;
  game: string;
  kind: string;
  level?: number;
}

export function readPuzzle(article: HTMLElement) {
  const { series, date, key, shapes } = article.dataset;
  const cards = all(".board .card", article).map((card) => datum(card, "card"));
  const puzzle: Puzzle = {
    key: key ?? keyOf(series ?? "", date ?? ""),
    board: cards.join(" "),
    series,
    date,
    game: datum(article, "game"),
    kind: datum(article, "kind"),
    level: Number(article.dataset.level) || undefined,
  };
  const game = gameNamed(puzzle.game, shapes);
  const names = namesOf(game, () => all(".board > .card", article));
  const task = KINDS[puzzle.kind]({ rule: game.rule, cards, wording, names });
  return { game, cards, task, puzzle };
}
