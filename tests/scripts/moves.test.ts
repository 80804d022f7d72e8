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
import { EMPTY_HAND, NO_NAMES } from "../../generator/player/scripts/method/hint";
import { afterLook, isOver } from "../../generator/player/scripts/reader/attempt";
import { wording } from "./oracle";

const taskOf = (kind, cards) => kind({ rule: shapes, cards: cards.split(" "), wording, names: NO_NAMES });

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

const hinted = (task, times, attempt = FRESH) => (times ? hinted(task, times - 1, takeHint(task, attempt)) : attempt);

test("hints climb in three steps, and asking past the last one is free", () => {
  assert.equal(currentHint(FIND, FRESH), undefined);
  const texts = [1, 2, 3, 4].map((times) => currentHint(FIND, hinted(FIND, times)).text);
  assert.equal(new Set(texts).size, 3);
  assert.equal(hinted(FIND, 4).hints, 3);
  assert.equal(hinted(FIND, 4).trail, "hhh");
});

test("hints go on after another set is found, and start again after their own", () => {
  const attempt = hinted(FIND, 2);
  const { marked } = currentHint(FIND, attempt);
  const [own, other] = marked.every((position) => ABC.includes(position)) ? [ABC, ADE] : [ADE, ABC];
  assert.deepEqual(currentHint(FIND, takeSet(FIND, attempt, other)).marked, marked);
  assert.equal(currentHint(FIND, takeSet(FIND, attempt, own)), undefined);
});

test("a record that only counts the hints that were shown goes on from there", () => {
  const stored = { ...FRESH, hints: 2, shown: 2 };
  assert.deepEqual(currentHint(FIND, takeHint(FIND, stored)), currentHint(FIND, hinted(FIND, 3)));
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
  assert.deepEqual(putBack(SORT, stuck, DECOY), { ...FRESH, splits: [], given: [] });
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
  assert.match(
    everyCardTwice.hints([], EMPTY_HAND)[0].text,
    /^Hint: A lies in A B C, A D G, A E I and A F H\. Try each/,
  );
});

test("a choice is wrong at most once, and hints pass over those that were tried", () => {
  const task = taskOf(complete, "1111 1112 2222 1113 3333 2121");
  const tried = miss(task, miss(task, FRESH, [0, 1, 2]), [0, 1, 2]);
  const helped = takeHint(task, tried);
  assert.deepEqual(ruledOut(task, helped), [2, 4]);
  assert.equal(miss(task, helped, [0, 1, 4]).trail, "mh");

  const allTried = miss(task, helped, [0, 1, 5]);
  assert.deepEqual(currentHint(task, takeHint(task, allTried)).marked, [0, 1, 3]);
});
