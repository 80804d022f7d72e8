// The site's own games.
import { wording } from "../language";
import { data } from "../page/site";
import { gameFrom } from "./game";

export const gameNamed = (id: string) => gameFrom(data.games[id], data.rules[data.games[id].rule], wording);
