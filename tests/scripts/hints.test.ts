import assert from "node:assert/strict";
import { test } from "node:test";
import { groups } from "../../generator/player/scripts/games/rule";
import { find } from "../../generator/player/scripts/kinds/find";
import { deduced } from "../../generator/player/scripts/method/deduction";
import { EMPTY_HAND, NO_NAMES } from "../../generator/player/scripts/method/hint";
import { games, python, wording } from "./oracle";

const holding = (held) => ({ held, crossed: [] });

function tasksOf(game) {
  const tasks = game.boards.map(({ cards }) => {
    const names = { ...NO_NAMES, card: (position) => `<${position}>` };
    return { cards, ...find({ rule: game.rule, cards, wording, names }) };
  });
  return tasks.filter(({ answers }) => answers.length > 0);
}

test("the browser deduces what Python does, up to where Python supposes", () => {
  for (const { cards, steps } of python.deductions) assert.deepEqual(deduced(cards), steps);
});

for (const game of games.filter(({ rule }) => rule.size)) {
  test(`${game.id}: hints climb, and only the last gives a set away`, () => {
    for (const task of tasksOf(game)) {
      const hints = task.hints([], EMPTY_HAND);
      const last = hints.at(-1);
      const needed = Number(last.text.match(/<(\d+)>/)[1]);
      const set = [...last.marked, needed].sort((a, b) => a - b);
      assert.ok(task.answers.some((answer) => answer.join() === set.join()));
      assert.ok(hints.length >= 3);
      assert.ok(hints[0].marked.some((position) => set.includes(position)));
      for (const { marked, text } of hints.slice(0, -1)) {
        assert.doesNotMatch(text, /[<{]/);
        assert.notEqual(marked.join(), set.join());
      }
    }
  });

  test(`${game.id}: hints start from the cards in hand`, () => {
    for (const task of tasksOf(game)) {
      for (const set of task.answers) {
        const held = set.slice(-2);
        for (const { marked } of task.hints([], holding(held))) assert.ok(held.every((each) => marked.includes(each)));
      }
    }
  });
}

test("two cards that lead nowhere are shown the card that they need", () => {
  const game = games.find(({ id }) => id === "set");
  for (const task of tasksOf(game)) {
    const pairs = [...groups(2, task.cards.length)];
    const held = pairs.find((pair) => !task.answers.some((set) => pair.every((each) => set.includes(each))));
    const [{ card, text }] = task.hints([], holding(held));
    assert.ok(game.rule.accepts([...held.map((position) => task.cards[position]), card]));
    assert.match(text, /isn’t here/);
  }
});

for (const game of games.filter(({ rule }) => !rule.size)) {
  test(`${game.id}: no hint crosses out a card of a set, and a reader who does is told`, () => {
    for (const task of tasksOf(game)) {
      const inSets = task.answers.flat();
      for (const { crossesOut = [] } of task.hints([], EMPTY_HAND)) {
        assert.ok(crossesOut.every((position) => !inSets.includes(position)));
      }
      assert.match(task.hints([], { held: [], crossed: [inSets[0]] })[0].text, /^Bring . back/);
    }
  });
}
