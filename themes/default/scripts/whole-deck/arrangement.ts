// Where a table's cards go, so that they are as large as their box allows.
import type { Grid } from "../board/key-places";

export interface Arrangement extends Grid {
  /** Of a card, and of the gap between two, in pixels. */
  width: number;
  gap: number;
}

const SHAPE = 1.4;
const GAP = 0.07; // of a card's width

/** The usual cards make a block, and the rest of the `room` is further rows below it or columns beside it. */
function* grids(usual: number, room: number): Generator<Grid> {
  const positions = [...Array(room).keys()];
  for (let across = 1; across <= usual; across++) {
    const [down, isEven] = [Math.ceil(usual / across), usual % across === 0];
    if (isEven || room === usual) yield { columns: across, cells: positions };
    const columns = Math.ceil(room / down);
    const cell = (at: number) => (at < usual ? Math.floor(at / across) * columns + (at % across) : ((at - usual) % down) * columns + across + Math.floor((at - usual) / down));
    if (isEven) yield { columns, cells: positions.map(cell) };
  }
}

export function arrange(usual: number, room: number, box: { width: number; height: number }, widest: number): Arrangement {
  const choices = [...grids(usual, room)].map((grid) => {
    const rows = Math.floor(Math.max(...grid.cells) / grid.columns) + 1;
    const fits = Math.min(box.width / (grid.columns * (1 + GAP) - GAP), box.height / (rows * (1 / SHAPE + GAP) - GAP));
    const width = Math.floor(Math.min(fits, widest));
    // A card alone in its row has to earn its place, and so does a gap beside the last row.
    const isRagged = room === usual ? room % grid.columns === 1 : grid.cells[room - 1] < grid.cells[usual - 1];
    return { ...grid, width, gap: Math.floor(width * GAP), merit: fits * (isRagged ? 0.88 : 1) };
  });
  return choices.reduce((best, each) => (each.merit > best.merit ? each : best));
}
