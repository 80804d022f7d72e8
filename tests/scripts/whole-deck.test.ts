import assert from "node:assert/strict";
import { test } from "node:test";
import { setsOn } from "../../generator/player/scripts/games/rule";
import { deal, findSet, move } from "../../generator/player/scripts/whole-deck/state";
import { games } from "./oracle";

const cardsOf = (table) => table.filter(Boolean);
const hasSet = (game, cards) => !setsOn(game.rule, cards).next().done;

for (const game of games) {
  test(`${game.id}: every card is dealt once, none moves and no game sticks`, () => {
    for (let seed = 0; seed < 4000 / game.deck.length; seed++) {
      let state = deal(game, String(seed), 1);
      const taken = [];
      while (!state.isOver) {
        const { table } = state;
        const sets = [...setsOn(game.rule, cardsOf(table))];
        const cards = sets[taken.length % sets.length].map((index) => cardsOf(table)[index]);
        state = move(state, { take: cards.map((card) => table.indexOf(card)) });
        taken.push(...cards);
        assert.ok(table.every((card, at) => !card || cards.includes(card) || state.table[at] === card));
        const hasGrown = cardsOf(state.table).length > Math.max(cardsOf(table).length, game.size);
        assert.ok(
          !hasGrown ||
            !hasSet(
              game,
              cardsOf(state.table).filter((card) => table.includes(card)),
            ),
        );
      }
      assert.deepEqual([...taken, ...cardsOf(state.table)].sort(), [...game.deck].sort());
      assert.ok(!hasSet(game, cardsOf(state.table)));
      assert.ok(game.rule.size || !cardsOf(state.table).length);
    }
  });
}

const MISS = { miss: true };
const CALLS = [
  ["nothing counts before a buzz", ["set", { buzz: 3 }, null, MISS], [null, [], [0, 0, 0]]],
  [
    "the first buzz holds",
    [{ buzz: 1 }, { buzz: 2 }, { take: [0, 0, 0] }, { take: ["length", 1, 2] }],
    [1, [], [0, 0, 0]],
  ],
  ["a miss silences", [{ buzz: 1 }, MISS, { buzz: 1 }], [null, [1], [0, 0, 0]]],
  ["a set scores and frees the silenced", [{ buzz: 1 }, MISS, { buzz: 2 }, "set"], [null, [], [0, 0, 1]]],
  ["all can't be silenced", [{ buzz: 1 }, MISS, { buzz: 2 }, MISS, { buzz: 0 }, MISS], [null, [], [0, 0, 0]]],
];

for (const [name, moves, expected] of CALLS) {
  test(name, () => {
    const end = moves.reduce(
      (state, each) => move(state, each === "set" ? { take: findSet(state) } : each),
      deal(games[0], "s", 3),
    );
    assert.deepEqual([end.caller, end.silenced, end.scores], expected);
  });
}
