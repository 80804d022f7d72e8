// Making practice boards from a small stock, by renaming its values. generator/dealing/stock.py deals the stock.
// Nothing here knows the page or the browser's storage.
import { hashOf } from "../games/hash";
import { type Card, upTo } from "../games/rule";

/** What a deck's codes are made of. */
interface Values {
  values: string[];
  isLists: boolean;
}

/** Gives a whole number from 0 up to, but not including, its argument. */
type Chance = (limit: number) => number;

const factorial = (n: number): number => (n > 1 ? n * factorial(n - 1) : 1);

/** Each `number` below the factorial of their count gives these items in another order. */
function ordering<Item>(items: Item[], number: number): Item[] {
  const left = [...items];
  const ordered: Item[] = [];
  let rest = number;
  while (left.length > 0) {
    const choices = left.length;
    ordered.push(...left.splice(rest % choices, 1));
    rest = Math.floor(rest / choices);
  }
  return ordered;
}

const renamingsOf = ({ values }: Values) => values.reduce((count, digits) => count * factorial(digits.length), 1);

/** The board under one of the deck's renamings, which are numbered from 0. */
function renamed(board: Card[], { values, isLists }: Values, renaming: number): Card[] {
  let rest = renaming;
  const names = values.map((digits) => {
    const orders = factorial(digits.length);
    const order = ordering([...digits], rest % orders);
    rest = Math.floor(rest / orders);
    return order;
  });
  const rename = (digit: string, attribute: number) => names[attribute][values[attribute].indexOf(digit)];
  if (!isLists) return board.map((card) => [...card].map(rename).join(""));
  return board.map((card) => {
    const dots = [...card].map((dot) => rename(dot, 0));
    return dots.sort().join("");
  });
}

export function shuffled<Item>(items: Item[], chance: Chance): Item[] {
  const left = [...items];
  return upTo(items.length).flatMap(() => left.splice(chance(left.length), 1));
}

/** Short, and the same for the same cards in any order. */
export function fingerprint(board: Card[]): string {
  return hashOf([...board].sort().join()).toString(36);
}

/**
 * A random board whose fingerprint isn't among those `seen`, which are listed oldest first.
 * Once every board has been seen, it is the one that was seen longest ago.
 */
export function freshBoard(stock: Card[][], deck: Values, seen: string[], chance: Chance): Card[] {
  const count = stock.length * renamingsOf(deck);
  const lastSeen = new Map(seen.map((each, index) => [each, index]));
  const start = chance(count);
  let oldest = { board: stock[0], index: Infinity };
  for (let step = 0; step < count; step++) {
    const number = (start + step) % count;
    const board = renamed(stock[number % stock.length], deck, Math.floor(number / stock.length));
    const index = lastSeen.get(fingerprint(board));
    if (index === undefined) return board;
    if (index < oldest.index) oldest = { board, index };
  }
  return oldest.board;
}
