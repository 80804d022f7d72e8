// A rule: which cards make a set, and what is wrong with those that don't. Each has a twin in generator/games.

export type Card = string;
/** Some positions on a board, in order. */
export type Group = number[];

/** One thing that is wrong with some cards. */
export interface Reason {
  /** The name of its wording. */
  pattern: string;
  attributes: number[];
  /** The values that it speaks of, a digit each. */
  values: string;
  times?: number;
}

/** A set that is two pairs with one partner. The pairs are given as places among the set's cards. */
export interface Pairing {
  first: Group;
  second: Group;
  partner: Card;
}

export interface Rule {
  /** The cards in a set, unless any number will do. */
  size?: number;
  accepts(cards: Card[]): boolean;
  faults(cards: Card[]): Reason[];
  /** The one card that would make a set with these, if there is just one. */
  needs?(cards: Card[]): Card | undefined;
  /** For a rule whose sets can't be seen to be sets without it. */
  pairing?(cards: Card[]): Pairing | undefined;
}

/** The fewest cards that make a set, under a rule that takes any number. */
export const FEWEST = 3;

const CODE_OF_A = 65;

export const letter = (position: number) => String.fromCharCode(CODE_OF_A + position);
export const letters = (group: Group) => group.map(letter).join(" ");

/** The numbers from 0 up to, but not including, `count`. */
export const upTo = (count: number) => [...Array(count).keys()];

/** For each attribute, the cards' values. */
export function columns(cards: Card[]): string[][] {
  return upTo(cards[0].length).map((attribute) => cards.map((card) => card[attribute]));
}

export function commonest(values: string[]): string {
  const timesOf = (value: string) => values.filter((other) => other === value).length;
  return [...values].sort((a, b) => timesOf(b) - timesOf(a))[0];
}

export function isSet(rule: Rule, cards: Card[]): boolean {
  const hasRightSize = rule.size ? cards.length === rule.size : cards.length >= FEWEST;
  return hasRightSize && rule.accepts(cards);
}

/** Every way to choose `size` of the positions from `start` up to `count`. */
export function* groups(size: number, count: number, start = 0): Generator<Group> {
  if (size === 0) {
    yield [];
    return;
  }
  for (let first = start; first <= count - size; first++) {
    for (const rest of groups(size - 1, count, first + 1)) yield [first, ...rest];
  }
}

/** Every group that obeys the rule, smallest first. A published board has none that is only a union of others. */
export function* setsOn(rule: Rule, cards: Card[]): Generator<Group, undefined> {
  const smallest = rule.size ?? FEWEST;
  const largest = rule.size ?? cards.length;
  for (let size = smallest; size <= largest; size++) {
    for (const group of groups(size, cards.length)) {
      if (rule.accepts(group.map((position) => cards[position]))) yield group;
    }
  }
}

/** In the order of an answer key. */
export function everySet(rule: Rule, cards: Card[]): Group[] {
  return [...setsOn(rule, cards)].sort((a, b) => (letters(a) < letters(b) ? -1 : 1));
}
