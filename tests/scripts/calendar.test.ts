import assert from "node:assert/strict";
import { test } from "node:test";
import { after, dateIn } from "../../themes/default/scripts/daily/dates";
import { currentStreak, longestStreak } from "../../themes/default/scripts/daily/streaks";

const solved = (...dates) => new Map(dates.map((date) => [date, 1000]));

test("days run on across months, years and leap days", () => {
  assert.deepEqual([after("2026-12-31", 1), after("2028-03-01", -1)], ["2027-01-01", "2028-02-29"]);
});

test("the day is the site's, and a zone that the browser lacks gives none", () => {
  const moment = new Date("2027-03-28T22:00Z");
  assert.deepEqual(["Europe/Paris", "UTC", "Nowhere"].map((zone) => dateIn(zone, moment)), ["2027-03-29", "2027-03-28", ""]);
});

test("a streak lasts until a whole day is missed", () => {
  const times = solved("2026-11-28", "2026-11-29", "2026-11-30", "2026-12-02", "2026-12-03");
  assert.deepEqual(["2026-12-03", "2026-12-04", "2026-12-05"].map((today) => currentStreak(times, today)), [2, 2, 0]);
  assert.deepEqual([longestStreak(times), longestStreak(solved())], [3, 0]);
});
