import assert from "node:assert/strict";
import { test } from "node:test";
import { emojiOf } from "../../generator/player/scripts/reader/emoji";
import { missesOf } from "../../generator/player/scripts/reader/attempt";
import { fileOf, newsIn } from "../../generator/player/scripts/record/merge";

const attempt = (changes) => ({
  board: "1 2 12",
  state: "playing",
  found: [],
  ms: 5,
  hints: 0,
  shown: 0,
  at: 1,
  ...changes,
});
const DAY = "classic/2026-12-10";

test("the emoji tell what happened in order, and a long run is a count", () => {
  assert.equal(emojiOf(attempt({ trail: "mhfflf" })), "❌💡🟩🟩👀🟩");
  assert.equal(emojiOf(attempt({ trail: `${"m".repeat(108)}f` })), "❌×108 🟩");
});

test("an attempt that kept no trail claims no number of wrong picks", () => {
  const old = attempt({ hints: 1, found: ["A B C"] });
  assert.deepEqual([emojiOf(old), missesOf(old)], ["💡🟩", undefined]);
});

test("a file holds attempts and best times, but no settings", () => {
  const records = { [DAY]: attempt({}), "best/set": 9 };
  assert.deepEqual(
    newsIn(fileOf("s", { ...records, scheme: "dark", "classic/current": "2026-12-10" }), "s", {}),
    records,
  );
});

test("a merge takes only what goes further, and the better of two solves", () => {
  const news = (theirs, ours) => Object.keys(newsIn(fileOf("s", theirs), "s", ours));
  const begun = attempt({ found: ["A B C"] });
  const solved = attempt({ state: "solved", ms: 900 });
  assert.deepEqual(news({ [DAY]: solved, "best/set": 8 }, { [DAY]: begun, "best/set": 9 }), [DAY, "best/set"]);
  assert.deepEqual(news({ [DAY]: begun, "best/set": 10 }, { [DAY]: solved, "best/set": 9 }), []);
  assert.deepEqual(news({ [DAY]: { ...solved, ms: 1 } }, { [DAY]: solved }), [DAY]);
  assert.deepEqual(news({ [DAY]: { ...solved, ms: 901 } }, { [DAY]: solved }), []);
  assert.deepEqual(news({ [DAY]: { ...solved, ms: 1, hints: 2 } }, { [DAY]: solved }), []);
});

test("a visit with no move is no record, in a file from any release", () => {
  const file = JSON.stringify({ setpress: 1, site: "s", records: { [DAY]: attempt({ at: 0 }) } });
  assert.deepEqual(newsIn(file, "s", {}), {});
});

test("a file that is wrong anywhere gives nothing", () => {
  const file = (changes) => JSON.stringify({ setpress: 1, site: "s", records: { [DAY]: attempt({}) }, ...changes });
  assert.notEqual(newsIn(file({}), "s", {}), null);
  const spoiled = [
    { site: "other" },
    { setpress: 2 },
    { records: null },
    { records: { [DAY]: attempt({}), scheme: "dark" } },
    { records: { [DAY]: attempt({ ms: -1 }) } },
  ];
  for (const text of ["", "null", "[]", "{", ...spoiled.map(file)]) assert.equal(newsIn(text, "s", {}), null, text);
});

test("of two unfinished attempts, a merge keeps the one that has found more", () => {
  const one = attempt({ found: ["A B C"] });
  const two = attempt({ found: ["A B C", "A D E"] });
  assert.deepEqual(newsIn(fileOf("s", { [DAY]: two }), "s", { [DAY]: one }), { [DAY]: two });
  assert.deepEqual(newsIn(fileOf("s", { [DAY]: one }), "s", { [DAY]: two }), {});
});

test("a solve of a board that was replaced outranks any unfinished attempt", () => {
  const replaced = attempt({ replaced: { ms: 900 } });
  const begun = attempt({ found: ["A B C"], state: "revealed" });
  assert.deepEqual(newsIn(fileOf("s", { [DAY]: replaced }), "s", { [DAY]: begun }), { [DAY]: replaced });
  assert.deepEqual(newsIn(fileOf("s", { [DAY]: begun }), "s", { [DAY]: replaced }), {});
});

test("a look at the answers on one device erases no set that was found on another, and is not forgotten", () => {
  const begun = attempt({ found: ["A B C", "A D E"], trail: "ff" });
  const looked = attempt({ state: "revealed", at: 0, trail: "l" });
  const both = { [DAY]: { ...begun, state: "revealed", trail: "ffl" } };
  assert.deepEqual(newsIn(fileOf("s", { [DAY]: looked }), "s", { [DAY]: begun }), both);
  assert.deepEqual(newsIn(fileOf("s", { [DAY]: begun }), "s", { [DAY]: looked }), both);
  assert.deepEqual(newsIn(fileOf("s", { [DAY]: looked }), "s", both), {});
});
