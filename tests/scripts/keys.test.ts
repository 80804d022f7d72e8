import assert from "node:assert/strict";
import { test } from "node:test";
import { codeFor, positionOf } from "../../generator/player/scripts/board/key-places";

const gridOf = (columns, count) => ({ columns, cells: [...Array(count).keys()] });
const GRID = gridOf(4, 12);

test("a letter picks its card on any layout, and nothing when keys are off", () => {
  const presses = [
    { key: "b", code: "KeyB" },
    { key: "a", code: "KeyQ" },
    { key: "ф", code: "KeyA" },
    { key: "m", code: "KeyM" },
  ];
  assert.deepEqual(
    presses.map((press) => positionOf(press, "letters", GRID)),
    [1, 0, 0, -1],
  );
  assert.equal(positionOf(presses[0], "off", GRID), -1);
});

test("keys laid out like the board give each card its own", () => {
  assert.deepEqual(
    [0, 5, 11].map((at) => codeFor(at, GRID)),
    ["KeyQ", "KeyS", "KeyV"],
  );
  assert.equal(new Set(Array.from({ length: 21 }, (_, at) => codeFor(at, gridOf(3, 21)))).size, 21);
});
