import assert from "node:assert/strict";
import { test } from "node:test";
import { setsOn } from "../../generator/player/scripts/games/rule";
import { games } from "./oracle";

for (const game of games) {
  test(`${game.id}: the browser finds the sets that the verifier does`, () => {
    for (const { cards, groups } of game.boards) assert.deepEqual([...setsOn(game.rule, cards)].sort(), groups.sort());
  });

  test(`${game.id}: a wrong pick gets Python's reason, in colour and in mono`, () => {
    assert.ok(game.misses.length > 10);
    for (const miss of game.misses) {
      for (const palette of ["colour", "mono"]) {
        assert.equal(game.whyNot(miss.cards, palette), game.rule.size ? miss[palette].split("; ")[0] : miss[palette]);
      }
    }
  });
}

test("the deck of Set holds its 1,080 sets", () => {
  assert.equal([...setsOn(games[0].rule, games[0].deck)].length, 1080);
});
