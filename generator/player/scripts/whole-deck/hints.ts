// The hints on a whole deck's table, which are those of a puzzle.
import { namesOf } from "../board/names";
import type { Group } from "../games/rule";
import { wording } from "../language";
import type { Hint } from "../method/hint";
import { hintsTowards } from "../method/hints";
import type { DeckGame } from "./decks";
import { setsOnTable, type State } from "./state";

export function hintsOn(state: State, places: () => HTMLElement[], held: Group): Hint[] {
  const game = state.setup as DeckGame;
  const cards = state.table.map((card) => card ?? "");
  const setting = { rule: game.rule, cards, wording, names: namesOf(game, places) };
  return hintsTowards(setting, [...setsOnTable(state)], { held, crossed: [] });
}
