import assert from "node:assert/strict";
import { test } from "node:test";
import { prove } from "../../generator/player/scripts/free/proof";
import { fingerprint, freshBoard } from "../../generator/player/scripts/free/stock";
import { everySet } from "../../generator/player/scripts/games/rule";
import { KINDS as kinds } from "../../generator/player/scripts/kinds/kinds";
import { games, wording } from "./oracle";

function seeded() {
  let state = 1;
  return (limit: number) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

function practise(game, stock: string[][], count: number): string[][] {
  const chance = seeded();
  const seen: string[] = [];
  return Array.from({ length: count }, () => {
    const board = freshBoard(stock, game, seen, chance);
    seen.push(fingerprint(board));
    return board;
  });
}

const differentOnes = (boards: string[][]) => new Set(boards.map((board) => [...board].sort().join())).size;

for (const game of games) {
  for (const [name, kind] of Object.entries(kinds)) {
    test(`${game.id}, ${name}: a linked board is a puzzle just where the verifier says so, with its answers`, () => {
      const { sizes, boards } = game.linked[name];
      for (const { cards, answers } of boards) {
        const task = prove({ rule: game.rule, kind, deck: game.deck, sizes, cards }, wording);
        const found = typeof task === "string" ? null : [...task.answers].sort();
        assert.deepEqual(found, answers?.sort() ?? null, cards.join());
      }
    });
  }

  test(`${game.id}: practice keeps a board's sets, and repeats none in a thousand if the deck allows`, () => {
    for (const stock of Object.values<string[][]>(game.stock)) {
      const boards = practise(game, stock, 1000);
      const layouts = new Set(stock.map((board) => everySet(game.rule, board).join(" ")));
      for (const board of boards.slice(0, 20)) assert.ok(layouts.has(everySet(game.rule, board).join(" ")));
      if (game.id !== "proset-4" && game.id !== "junior") assert.equal(differentOnes(boards), 1000);
    }
  });
}

test("once every board has been seen, they come round again in the same order", () => {
  // One card has 81 renamings.
  const boards = practise(games[0], [["1111"]], 162);
  assert.equal(differentOnes(boards.slice(0, 81)), 81);
  assert.deepEqual(boards.slice(81), boards.slice(0, 81));
});
