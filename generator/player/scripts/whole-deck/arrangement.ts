// Where a table's cards go, so that they are as large as their box allows.
import type { Grid } from "../board/key-places";
import { upTo } from "../games/rule";

export interface Arrangement extends Grid {
  /** Of a card, and of the gap between two, in pixels. */
  width: number;
  gap: number;
}

interface Box {
  width: number;
  height: number;
}

/** A card's width over its height. */
export const SHAPE = 1.4;
const GAP = 0.07; // of a card's width
/** An untidy grid is judged as if its cards were this share of their size. */
const RAGGED_MERIT = 0.88;

/** The usual cards in a block so many across, with the rest of the `room` in columns beside it. */
function gridWithColumnsBeside(usual: number, room: number, across: number): Grid {
  const rows = usual / across;
  const columns = Math.ceil(room / rows);

  function cellOf(position: number): number {
    if (position < usual) return Math.floor(position / across) * columns + (position % across);
    const extra = position - usual;
    return (extra % rows) * columns + across + Math.floor(extra / rows);
  }

  return { columns, cells: upTo(room).map(cellOf) };
}

/** The usual cards make a block, and the rest of the `room` is further rows below it or columns beside it. */
function* grids(usual: number, room: number): Generator<Grid> {
  for (let across = 1; across <= usual; across++) {
    const isFullBlock = usual % across === 0;
    if (isFullBlock || room === usual) yield { columns: across, cells: upTo(room) };
    if (isFullBlock) yield gridWithColumnsBeside(usual, room, across);
  }
}

/** The greatest width of card with which a grid fits its box. */
function fittingWidth({ columns, cells }: Grid, box: Box): number {
  const rows = Math.floor(Math.max(...cells) / columns) + 1;
  const widthsAcross = columns * (1 + GAP) - GAP;
  const widthsDown = rows * (1 / SHAPE + GAP) - GAP;
  return Math.min(box.width / widthsAcross, box.height / widthsDown);
}

/** Whether the last card is alone in its row, or the extra places stop short of the last row. */
function isRagged({ columns, cells }: Grid, usual: number, room: number): boolean {
  if (room === usual) return room % columns === 1;
  return cells[room - 1] < cells[usual - 1];
}

/** The best arrangement of `room` places, of which the first `usual` are filled unless the table has grown. */
export function arrange(usual: number, room: number, box: Box, widest: number): Arrangement {
  const meritOf = (grid: Grid) => fittingWidth(grid, box) * (isRagged(grid, usual, room) ? RAGGED_MERIT : 1);
  const best = [...grids(usual, room)].reduce((held, grid) => (meritOf(grid) > meritOf(held) ? grid : held));
  const width = Math.floor(Math.min(fittingWidth(best, box), widest));
  return { ...best, width, gap: Math.floor(width * GAP) };
}
