import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answersLeft,
  currentHint,
  foundSets,
  miss,
  putBack,
  ruledOut,
  setHolding,
  takeHint,
  takeSet,
} from "../../generator/player/scripts/daily/moves";
import { shapes } from "../../generator/player/scripts/games/set";
import { complete } from "../../generator/player/scripts/kinds/complete";
import { find } from "../../generator/player/scripts/kinds/find";
import { sort } from "../../generator/player/scripts/kinds/sort";
import { afterLook, isOver } from "../../generator/player/scripts/reader/attempt";
import { wording } from "./oracle";

const taskOf = (kind, cards) => kind({ rule: shapes, cards: cards.split(" "), wording, whyNot: () => "" });

const ABC = [0, 1, 2];
const ADE = [0, 3, 4];
const FIND = taskOf(find, "1111 1112 1113 1121 1131 2222");

const DEF = [3, 4, 5];
const GHI = [6, 7, 8];
const DECOY = [0, 3, 6];
const SORT = taskOf(sort, "1111 1112 1113 2111 2121 2131 3111 3211 3311");

// Frozen, so that a move which changed its argument would fail.
const FRESH = Object.freeze({
  board: "",
  state: "playing",
  found: Object.freeze([]),
  ms: 0,
  hints: 0,
  shown: 0,
  at: 0,
  trail: "",
});

test("the last answer solves the puzzle, and no earlier one does", () => {
  const half = takeSet(FIND, FRESH, ADE);
  assert.equal(half.state, "playing");
  assert.equal(answersLeft(FIND, half), 1);

  const whole = takeSet(FIND, half, ABC);
  assert.equal(whole.state, "solved");
  assert.equal(whole.trail, "ff");
  assert.deepEqual(foundSets(FIND, whole), [ADE, ABC]);
});

test("after a look at the answers a puzzle can be finished, but not solved", () => {
  const looked = afterLook(takeSet(FIND, FRESH, ABC));
  const finished = takeSet(FIND, looked, ADE);
  assert.equal(finished.state, "revealed");
  assert.equal(finished.trail, "flf");
  assert.ok(isOver(finished));
});

test("a look after the solve changes nothing", () => {
  const solved = takeSet(FIND, takeSet(FIND, FRESH, ABC), ADE);
  assert.deepEqual(afterLook(solved), solved);
});

test("each hint shows one more card, and asking past the last one is free", () => {
  let attempt = FRESH;
  assert.equal(currentHint(FIND, attempt), undefined);
  for (const marked of [[0], [0, 1], ABC, ABC]) {
    attempt = takeHint(FIND, attempt);
    assert.deepEqual(currentHint(FIND, attempt).marked, marked);
  }
  assert.equal(attempt.hints, 3);
  assert.equal(attempt.trail, "hhh");
});

test("hints go on after another set is found, and start again after their own", () => {
  const hinted = takeHint(FIND, takeHint(FIND, FRESH));
  assert.deepEqual(currentHint(FIND, takeSet(FIND, hinted, ADE)).marked, [0, 1]);
  assert.equal(currentHint(FIND, takeSet(FIND, hinted, ABC)), undefined);
});

test("stored names that are repeated, or are no sets, count for nothing", () => {
  const damaged = { ...FRESH, found: ["A B C", "A B C", "B D F", "nonsense"] };
  assert.deepEqual(foundSets(FIND, damaged), [ABC]);
  assert.equal(answersLeft(FIND, damaged), 1);
});

test("a decoy is set aside without credit, is what the hint points to, and can be put back", () => {
  assert.deepEqual(SORT.answers, [ABC, DEF, GHI]);
  const stuck = takeSet(SORT, FRESH, DECOY);
  assert.equal(stuck.trail, "");
  assert.equal(answersLeft(SORT, stuck), 3);
  assert.deepEqual(setHolding(SORT, stuck, 3), DECOY);
  assert.deepEqual(currentHint(SORT, takeHint(SORT, stuck)).marked, DECOY);
  assert.deepEqual(putBack(SORT, stuck, DECOY), { ...FRESH, splits: [] });
});

test("where all the sets are to be found, a card stays on the board", () => {
  assert.equal(setHolding(FIND, takeSet(FIND, FRESH, ABC), 0), undefined);
});

test("an answer that is put back and found again is in the trail once", () => {
  const taken = takeSet(SORT, takeHint(SORT, takeSet(SORT, FRESH, DEF)), ABC);
  assert.equal(takeSet(SORT, putBack(SORT, taken, ABC), ABC).trail, "fhf");
});

test("a hint names the sets to try, where a card lies in several", () => {
  const everyCardTwice = taskOf(sort, "1111 1112 1113 1121 1122 1123 1131 1132 1133");
  assert.match(everyCardTwice.hints([])[0].text, /^Hint: A lies in A B C, A D G, A E I and A F H\. Try each/);
});

test("a choice is wrong at most once, and hints pass over those that were tried", () => {
  const task = taskOf(complete, "1111 1112 2222 1113 3333 2121");
  const tried = miss(task, miss(task, FRESH, [0, 1, 2]), [0, 1, 2]);
  const hinted = takeHint(task, tried);
  assert.deepEqual(ruledOut(task, hinted), [2, 4]);
  assert.equal(miss(task, hinted, [0, 1, 4]).trail, "mh");

  const allTried = miss(task, hinted, [0, 1, 5]);
  assert.deepEqual(currentHint(task, takeHint(task, allTried)).marked, [0, 1, 3]);
});
