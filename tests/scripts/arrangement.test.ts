import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange } from "../../generator/player/scripts/whole-deck/arrangement";

test("every card has a cell of its own inside the box, and the cards fill one of its sides", () => {
  for (let usual = 1; usual <= 12; usual++) {
    for (const room of [usual, usual + 3, usual + 9]) {
      for (const box of [
        { width: 336, height: 400 },
        { width: 640, height: 270 },
        { width: 950, height: 620 },
      ]) {
        const { columns, cells, width, gap } = arrange(usual, room, box, Infinity);
        const rows = Math.floor(Math.max(...cells) / columns) + 1;
        const shares = [(columns * (width + gap) - gap) / box.width, (rows * (width / 1.4 + gap) - gap) / box.height];
        assert.equal(new Set(cells).size, room);
        assert.ok(Math.max(...shares) <= 1 && Math.max(...shares) > 0.95, JSON.stringify({ usual, room, box }));
      }
    }
  }
});

test("on a wide screen, the room for three more is a column beside the usual twelve", () => {
  assert.deepEqual(
    arrange(12, 15, { width: 640, height: 270 }, 300).cells,
    [0, 1, 2, 3, 5, 6, 7, 8, 10, 11, 12, 13, 4, 9, 14],
  );
});
