// Every registered game, with what Python says about it.
import { execFileSync } from "node:child_process";
import { gameFrom } from "../../generator/player/scripts/games/game";
import { RULES as rules } from "../../generator/player/scripts/games/rules";
import { createWording } from "../../generator/player/scripts/language/wording";

export const python = JSON.parse(
  execFileSync(".venv/bin/python", ["-m", "tests.scripts.oracle"], { encoding: "utf8", maxBuffer: 1e8 }),
);

export const wording = createWording(python.language, python.words);
export const games = Object.keys(python.games).map((id) => ({
  id,
  ...gameFrom(python.games[id], rules[python.games[id].rule], wording),
  ...python.facts[id],
}));
