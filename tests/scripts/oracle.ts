// Every registered game, with what Python says about it.
import { execFileSync } from "node:child_process";
import { gameFrom } from "../../themes/default/scripts/games/game";
import * as rules from "../../themes/default/scripts/games/rules";
import { createWording } from "../../themes/default/scripts/language/wording";

export const python = JSON.parse(
  execFileSync(".venv/bin/python", ["-m", "tests.scripts.oracle"], { encoding: "utf8", maxBuffer: 1e8 }),
);

export const wording = createWording(python.language, python.words);
export const games = Object.keys(python.games).map((id) => ({
  id,
  ...gameFrom(python.games[id], rules[python.games[id].rule], wording),
  ...python.facts[id],
}));
