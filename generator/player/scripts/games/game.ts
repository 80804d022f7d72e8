// A game as a page plays it: its rule, and its reasons in words.
import { clause } from "../language/reasons";
import type { Wording } from "../language/wording";
import type { GameData } from "../page/site";
import type { Card, Rule } from "./rule";

type Palette = "colour" | "mono";

export interface Game {
  rule: Rule;
  whyNot(cards: Card[], palette: Palette): string;
  /** An attribute's name, and that of one of its values. */
  attribute(index: number, palette: Palette): string;
  value(index: number, digit: string, palette: Palette): string;
  /** That some cards all have this value, as in "all are red". */
  shared(index: number, digit: string, palette: Palette): string;
}

export function gameFrom(game: GameData, rule: Rule, wording: Wording): Game {
  return {
    rule,
    whyNot(cards, palette) {
      const clauses = rule.faults(cards).map((reason) => clause(reason, game.rule, game[palette], wording));
      // One fault is enough, and fits under the board. Where more cards may yet mend them, it takes all.
      return rule.size ? clauses[0] : clauses.join(wording.say("list.clauses"));
    },
    attribute: (index, palette) => game[palette].names[index],
    value: (index, digit, palette) => game[palette].values[index][Number(digit) - 1],
    shared: (index, values, palette) =>
      clause({ pattern: "same", attributes: [index], values }, game.rule, game[palette], wording),
  };
}
