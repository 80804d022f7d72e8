import assert from "node:assert/strict";
import { test } from "node:test";
import { spellDate } from "../../generator/player/scripts/language/dates";
import { createWording, duration } from "../../generator/player/scripts/language/wording";
import { python, wording } from "./oracle";

test("a phrase takes its exact form, then its plural form", () => {
  const phrase = { 2: "twice", one: "once", other: "{n} times" };
  assert.deepEqual(
    [1, 2, 3].map((n) => wording.fill(phrase, { n })),
    ["once", "twice", "3 times"],
  );
});

test("what fills a blank is never read as a pattern or another blank", () => {
  assert.equal(wording.fill("{a} {b} {c}", { a: "$& {b}", b: 0 }), "$& {b} 0 {c}");
});

test("lists, dates and times", () => {
  assert.deepEqual([["A"], ["A", "B", "C"]].map(wording.listing), ["A", "A, B and C"]);
  assert.equal(spellDate(wording, python.dates, "2026-12-06"), "Sunday 6 December 2026");
  assert.equal(spellDate(wording, { ...python.dates, first_day: "1er" }, "2026-12-01", "short"), "1er December 2026");
  const spanish = createWording("es", { list: { separator: ", ", last: " y " } });
  assert.deepEqual([spanish.listing(["A", "B", "I"]), spanish.listing(["I", "J"])], ["A, B e I", "I y J"]);
  assert.deepEqual([999, 65_000, 3_725_000].map(duration), ["0:00", "1:05", "1:02:05"]);
});

test("plurals follow the language, but a form that spells out one is for one alone", () => {
  const forms = (language, phrase, numbers) => numbers.map((n) => createWording(language, {}).fill(phrase, { n }));
  assert.deepEqual(forms("pl", { one: "{n} set", few: "{n} sety", other: "{n} setów" }, [1, 2, 5, 12, 22]), [
    "1 set",
    "2 sety",
    "5 setów",
    "12 setów",
    "22 sety",
  ]);
  assert.deepEqual(forms("fr", { one: "{n} set", other: "{n} sets" }, [0]), ["0 set"]);
  assert.deepEqual(forms("fr", { one: "un set", other: "{n} sets" }, [0]), ["0 sets"]);
});
