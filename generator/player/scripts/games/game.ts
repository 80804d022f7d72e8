// A game as a page plays it: its rule, and its reasons in words.
import { clause } from "../language/reasons";
import type { Wording } from "../language/wording";
import type { GameData } from "../page/site";
import type { Card, Rule } from "./rule";

export interface Game {
  rule: Rule;
  whyNot(cards: Card[], palette: "colour" | "mono"): string;
}

export function gameFrom(game: GameData, rule: Rule, wording: Wording): Game {
  return {
    rule,
    whyNot(cards, palette) {
      const clauses = rule.faults(cards).map((reason) => clause(reason, game.rule, game[palette], wording));
      // One fault is enough, and fits under the board. Where more cards may yet mend them, it takes all.
      return rule.size ? clauses[0] : clauses.join(wording.say("list.clauses"));
    },
  };
}
