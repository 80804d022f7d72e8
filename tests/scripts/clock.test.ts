import assert from "node:assert/strict";
import { test } from "node:test";
import { afterIdling, afterSign, isIdle, running, timeOn } from "../../generator/player/scripts/board/clock";

const MINUTE = 60_000;
const STARTED = running({ banked: 0, since: null }, true, 0);

test("it is idle five minutes after the last sign, and then gives those minutes back", () => {
  const played = afterSign(STARTED, 2 * MINUTE);
  assert.equal(isIdle(played, 6 * MINUTE), false);
  assert.equal(timeOn(played, 6 * MINUTE), 6 * MINUTE);
  assert.equal(isIdle(played, 7 * MINUTE), true);
  assert.equal(timeOn(afterIdling(played), 480 * MINUTE), 2 * MINUTE);
});

test("while it is stopped it neither counts nor grows idle", () => {
  const stopped = running(STARTED, false, 3 * MINUTE);
  assert.equal(isIdle(stopped, 60 * MINUTE), false);
  assert.equal(timeOn(running(stopped, true, 60 * MINUTE), 61 * MINUTE), 4 * MINUTE);
});

test("a sign doesn't start a clock that is stopped", () => {
  assert.equal(timeOn(afterSign(running(STARTED, false, MINUTE), 2 * MINUTE), 9 * MINUTE), MINUTE);
});
