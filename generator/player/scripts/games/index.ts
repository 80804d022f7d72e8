// The site's own games.
import { wording } from "../language";
import type { Lexicon } from "../language/reasons";
import { data } from "../page/site";
import { type Game, gameFrom } from "./game";
import { RULES } from "./rules";

function withShapes(lexicon: Lexicon, names: string[]): Lexicon {
  const values = lexicon.keys.map(([key], index) => (key === "shape" ? names : lexicon.values[index]));
  return { ...lexicon, values };
}

/** Where the cards have other shapes than the site's, `shapes` is a list of their names in JSON. */
export function gameNamed(id: string, shapes?: string | null): Game {
  let game = data.games[id];
  if (shapes) {
    const names = JSON.parse(shapes) as string[];
    game = { ...game, colour: withShapes(game.colour, names), mono: withShapes(game.mono, names) };
  }
  return gameFrom(game, RULES[game.rule], wording);
}
