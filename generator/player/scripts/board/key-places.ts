// Which key picks which card: its letter, or the key that lies where the card does.
import { letter } from "../games/rule";

export interface Grid {
  columns: number;
  /** For each position, its cell, counting along the rows. */
  cells: number[];
}

type KeyPress = Pick<KeyboardEvent, "key" | "code">;

// Codes name places on the keyboard, so these are the same keys on any layout.
const codes = (prefix: string, row: string) => [...row].map((key) => prefix + key);
const LETTER_ROWS = [
  codes("Key", "QWERTYUIOP"),
  [...codes("Key", "ASDFGHJKL"), "Semicolon"],
  [...codes("Key", "ZXCVBNM"), "Comma", "Period", "Slash"],
];
const ALL_ROWS = [codes("Digit", "1234567890"), ...LETTER_ROWS];

/** Up to three rows use the letters; a fourth brings in the digits; any more continue to the right. */
export function codeFor(position: number, { columns, cells }: Grid): string | undefined {
  const row = Math.floor(cells[position] / columns);
  const column = cells[position] % columns;
  const fitsOnLetters = Math.max(...cells) < LETTER_ROWS.length * columns;
  if (fitsOnLetters) return LETTER_ROWS[row]?.[column];
  const blocksToTheLeft = Math.floor(row / ALL_ROWS.length);
  return ALL_ROWS[row % ALL_ROWS.length][blocksToTheLeft * columns + column];
}

/** A layout with no Latin letters still has them printed beside its own. */
function typedLetter({ key, code }: KeyPress): string {
  const isOtherScript = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const typed = isOtherScript ? code.slice("Key".length) : key;
  return typed.toUpperCase();
}

/** The position that a key press picks, or -1. */
export function positionOf(press: KeyPress, mode: string, grid: Grid): number {
  const positions = [...grid.cells.keys()];
  if (mode === "board") return positions.findIndex((at) => codeFor(at, grid) === press.code);
  if (mode === "letters") return positions.map(letter).indexOf(typedLetter(press));
  return -1;
}
