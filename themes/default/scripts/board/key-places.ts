// Which key picks which card: its letter, or the key that lies where the card does.
import { letter } from "../games/rule";

export interface Grid {
  columns: number;
  /** For each position, its cell, counting along the rows. */
  cells: number[];
}

// Codes name places on the keyboard, so these are the same keys on any layout.
const codes = (prefix: string, row: string) => [...row].map((key) => prefix + key);
const ROWS = [
  codes("Digit", "1234567890"),
  codes("Key", "QWERTYUIOP"),
  [...codes("Key", "ASDFGHJKL"), "Semicolon"],
  [...codes("Key", "ZXCVBNM"), "Comma", "Period", "Slash"],
];

/** Up to three rows use the letters; a fourth brings in the digits; any more continue to the right. */
export function codeFor(position: number, { columns, cells }: Grid): string | undefined {
  const [row, column] = [Math.floor(cells[position] / columns), cells[position] % columns];
  return Math.max(...cells) < 3 * columns ? ROWS[row + 1]?.[column] : ROWS[row % 4][column + Math.floor(row / 4) * columns];
}

/** A layout with no Latin letters still has them printed beside its own. */
export const typedLetter = ({ key, code }: { key: string; code: string }) =>
  (/^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key) ? code.slice(3) : key).toUpperCase();

/** The position that a key press picks, or -1. */
export function positionOf(press: { key: string; code: string }, mode: string, grid: Grid): number {
  const positions = [...grid.cells.keys()];
  if (mode === "board") return positions.findIndex((at) => codeFor(at, grid) === press.code);
  return mode === "letters" ? positions.map(letter).indexOf(typedLetter(press)) : -1;
}
