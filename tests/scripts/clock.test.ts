import assert from "node:assert/strict";
import { test } from "node:test";
import { afterInput, isIdle, PATIENCE, running, setTo, timeOn } from "../../generator/player/scripts/board/clock";

const MINUTE = 60_000;
const STARTED = running({ banked: 0, since: null, patience: PATIENCE }, true, 0);

test("it stops five minutes after the last input, and the next input starts it again", () => {
  const played = afterInput(STARTED, 2 * MINUTE);
  assert.equal(isIdle(played, 6 * MINUTE), false);
  assert.equal(isIdle(played, 7 * MINUTE), true);
  assert.equal(timeOn(played, 480 * MINUTE), 7 * MINUTE);
  assert.equal(timeOn(afterInput(played, 480 * MINUTE), 481 * MINUTE), 8 * MINUTE);
});

test("stopping and starting it neither uses up its patience nor renews it", () => {
  const resumed = running(running(STARTED, false, 3 * MINUTE), true, 60 * MINUTE);
  assert.equal(timeOn(resumed, 61 * MINUTE), 4 * MINUTE);
  assert.equal(timeOn(resumed, 90 * MINUTE), 5 * MINUTE);
});

test("an input doesn't start a clock that is stopped", () => {
  assert.equal(timeOn(afterInput(running(STARTED, false, MINUTE), 2 * MINUTE), 9 * MINUTE), MINUTE);
});

test("another tab's time wakes no idle clock", () => {
  assert.equal(timeOn(setTo(STARTED, 20 * MINUTE, 30 * MINUTE), 40 * MINUTE), 20 * MINUTE);
});
