import assert from "node:assert/strict";
import { test } from "node:test";
import { after, calendarOf, nextMidnight } from "../../generator/player/scripts/reader/dates";
import { currentStreak, longestStreak } from "../../generator/player/scripts/reader/streaks";

const DAILY = { start: "2026-11-01" };

const solved = (...dates) => new Map(dates.map((date) => [date, 1000]));

test("days run on across months, years and leap days", () => {
  assert.deepEqual([after("2026-12-31", 1), after("2028-03-01", -1)], ["2027-01-01", "2028-02-29"]);
});

test("the day is the site's, and a zone that the browser lacks gives none", () => {
  const moment = Date.parse("2027-03-28T22:00Z");
  assert.deepEqual(
    ["Europe/Paris", "UTC", "Nowhere"].map((zone) => calendarOf(zone)(moment)),
    ["2027-03-29", "2027-03-28", ""],
  );
});

test("tomorrow comes at the site's midnight, on a short day and in a zone of quarter hours too", () => {
  const midnight = (zone, now) => new Date(nextMidnight(calendarOf(zone), Date.parse(now))).toISOString();
  assert.equal(midnight("Europe/Paris", "2027-03-27T23:00Z"), "2027-03-28T22:00:00.000Z");
  assert.equal(midnight("Asia/Kathmandu", "2027-03-27T12:07Z"), "2027-03-27T18:15:00.000Z");
});

test("a streak lasts until a whole day is missed", () => {
  const times = solved("2026-11-28", "2026-11-29", "2026-11-30", "2026-12-02", "2026-12-03");
  assert.deepEqual(
    ["2026-12-03", "2026-12-04", "2026-12-05"].map((today) => currentStreak(DAILY, times, today)),
    [2, 2, 0],
  );
  assert.deepEqual([longestStreak(DAILY, times), longestStreak(DAILY, solved())], [3, 0]);
});

test("five Saturdays in a row are a streak of five, until the sixth has been replaced by the seventh", () => {
  const saturdays = { start: "2026-12-01", weeks: [[0, "----x--"]] };
  const times = solved("2026-12-05", "2026-12-12", "2026-12-19", "2026-12-26", "2027-01-02");
  assert.deepEqual(
    ["2027-01-02", "2027-01-08", "2027-01-15", "2027-01-16"].map((today) => currentStreak(saturdays, times, today)),
    [5, 5, 5, 0],
  );
  assert.equal(longestStreak(saturdays, times), 5);
});

test("a streak runs on across a change of days, and a special issue belongs in it", () => {
  const weeks = [
    [0, "xxxxxxx"],
    [4, "----x--"],
  ];
  const series = { start: "2026-12-01", weeks, exceptions: [3, 8] }; // no Friday the 4th, but Wednesday the 9th
  const dates = ["2026-12-02", "2026-12-03", "2026-12-05", "2026-12-12"];
  assert.equal(currentStreak(series, solved(...dates, "2026-12-09"), "2026-12-14"), 5);
  assert.equal(currentStreak(series, solved(...dates), "2026-12-14"), 1);
});
