// A hint, and what is needed to give one. Nothing in this folder knows the page.
import type { Card, Group, Rule } from "../games/rule";
import type { Wording } from "../language/wording";

export interface Hint {
  /** Tells it from a board's other hints, in any palette. It is stored, so it names no card that the hint doesn't. */
  key: string;
  marked: Group;
  text: string;
  /** A card to draw beside the text. */
  card?: Card;
  /** The position of a choice that it shows to be wrong. */
  rulesOut?: number;
  /** Cards that it shows to be in no set. */
  crossesOut?: Group;
  /** Cards that it shows to go together. */
  ties?: Group;
}

/** What the reader has done with the cards: picked some, and crossed some out. */
export interface Hand {
  held: Group;
  crossed: Group;
}

export const EMPTY_HAND: Hand = { held: [], crossed: [] };

/** A board's cards in words, in the reader's palette. */
export interface Names {
  whyNot(group: Group): string;
  card(position: number): string;
  attribute(index: number): string;
  value(index: number, digit: string): string;
  shared(index: number, digit: string): string;
}

export interface Setting {
  rule: Rule;
  /** A place with no card is an empty string. */
  cards: Card[];
  wording: Wording;
  names: Names;
}

const nothing = () => "";
/** For a board that is only judged, and gives no hints. */
export const NO_NAMES: Names = { whyNot: nothing, card: nothing, attribute: nothing, value: nothing, shared: nothing };

export const keyOf = (name: string, cards: Group) => `${name} ${[...cards].sort((a, b) => a - b).join()}`;

/** The first of the hints that hasn't been given. After the last, that one is repeated. */
export const nextOf = (hints: Hint[], given: string[]) => hints.find(({ key }) => !given.includes(key)) ?? hints.at(-1);
