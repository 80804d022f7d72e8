// A rule: which cards make a set, and what is wrong with those that don't. Each has a twin in generator/games.

export type Card = string;
/** Some positions on a board, in order. */
export type Group = number[];

export interface Reason {
  pattern: string;
  attributes: number[];
  values: string;
  times?: number;
}

export interface Rule {
  /** The cards in a set, unless any number will do. */
  size?: number;
  accepts(cards: Card[]): boolean;
  faults(cards: Card[]): Reason[];
}

export const FEWEST = 3;

export const letter = (position: number) => String.fromCharCode(65 + position);
export const letters = (group: Group) => group.map(letter).join(" ");

/** For each attribute, the cards' values. */
export const columns = (cards: Card[]) => [...cards[0]].map((_, index) => cards.map((card) => card[index]));

export const isSet = (rule: Rule, cards: Card[]) => (rule.size ? cards.length === rule.size : cards.length >= FEWEST) && rule.accepts(cards);

export function* groups(size: number, count: number, start = 0): Generator<Group> {
  if (!size) yield [];
  else for (let first = start; first <= count - size; first++) for (const rest of groups(size - 1, count, first + 1)) yield [first, ...rest];
}

/** Every group that obeys the rule, smallest first. A published board has none that is only a union of others. */
export function* setsOn(rule: Rule, cards: Card[]): Generator<Group, undefined> {
  for (let size = rule.size ?? FEWEST; size <= (rule.size ?? cards.length); size++) {
    for (const group of groups(size, cards.length)) if (rule.accepts(group.map((at) => cards[at]))) yield group;
  }
}

/** In the order of an answer key. */
export const everySet = (rule: Rule, cards: Card[]) => [...setsOn(rule, cards)].sort((a, b) => (letters(a) < letters(b) ? -1 : 1));
