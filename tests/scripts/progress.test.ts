import assert from "node:assert/strict";
import { test } from "node:test";
import { type Attempt, secondsBySet } from "../../generator/player/scripts/reader/attempt";
import { emojiOf } from "../../generator/player/scripts/reader/emoji";
import { beatsAll, usualTime } from "../../generator/player/scripts/reader/times";
import { slowestSets } from "../../generator/player/scripts/record/slowest";

// A B C and A D E differ in one way; A F G and B H I differ in all four.
const BOARD = "1111 1112 1113 2111 3111 2222 3333 2223 3331";

function solved(splits: number[]): Attempt {
  const found = ["A B C", "A D E", "A F G", "B H I"];
  return { board: BOARD, state: "solved", found, splits, ms: splits[3], hints: 0, shown: 0, at: 1, trail: "ffff" };
}

const days = (count: number, splits: number[]) => Array.from({ length: count }, () => solved(splits));
const solve = (ms: number, isHelped = false) => ({ date: "", ms, isRanked: !isHelped });

test("the sets' times add up to the time that is shown", () => {
  assert.deepEqual(secondsBySet(solved([1900, 3800, 5700, 7600])), [1, 2, 2, 2]);
});

test("a record with no splits, or with damaged ones, has no times", () => {
  for (const splits of [undefined, [1], "1234", [1, 2, 3, "x"]]) {
    assert.deepEqual(secondsBySet({ ...solved([1, 2, 3, 4]), splits } as Attempt), []);
  }
});

test("a quick set, a steady one and a slow one have squares of their own", () => {
  assert.equal(emojiOf(solved([15_000, 31_000, 76_000, 122_000])), "🟩🟨🟨🟧");
});

test("the usual time is the median, of two solves or more", () => {
  assert.equal(usualTime([solve(10)]), undefined);
  assert.equal(usualTime([solve(10), solve(900), solve(20)]), 20);
});

test("a best time beats every unaided solve, and there must be one before it", () => {
  assert.equal(beatsAll(10, []), false);
  assert.equal(beatsAll(10_100, [solve(10_900)]), false);
  assert.equal(beatsAll(10_900, [solve(11_000), solve(5000, true)]), true);
});

test("the slowest sets are named only with enough play and a clear gap", () => {
  const slowOnFour = [10_000, 20_000, 60_000, 100_000];
  assert.deepEqual(slowestSets(days(5, slowOnFour), false), { trait: 4, seconds: 40, others: 10 });
  assert.equal(slowestSets(days(4, slowOnFour), false), undefined);
  assert.equal(slowestSets(days(30, [10_000, 20_000, 32_000, 44_000]), false), undefined);
  assert.equal(slowestSets(days(5, [40_000, 80_000, 90_000, 100_000]), false)?.trait, 1);
});
