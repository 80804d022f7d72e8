// The site's own games.
import { wording } from "../language";
import { data } from "../page/site";
import { type Game, gameFrom } from "./game";

export function gameNamed(id: string): Game {
  const game = data.games[id];
  return gameFrom(game, data.rules[game.rule], wording);
}
