// A kind is what the reader is asked to do. Each has a twin in generator/puzzles.
import type { Card, Group, Rule } from "../games/rule";
import type { Wording } from "../language/wording";

interface Setting {
  rule: Rule;
  cards: Card[];
  wording: Wording;
  whyNot(group: Group): string;
}

export interface Hint {
  marked: Group;
  text: string;
  /** The position of a choice that it shows to be wrong. */
  rulesOut?: number;
}

export interface Task {
  /** In the order of the page's key. They are worked out from the cards, so no key is shipped to scripts. */
  answers: Group[];
  /** Sets that are accepted, but lead nowhere. */
  decoys?: Group[];
  /** The positions that are part of every pick. */
  given?: Group;
  /** Whether a set that is found leaves the board, until it is put back. */
  setsAside?: boolean;
  /** The hints towards the next answer, each telling more than the one before. */
  hints(found: Group[]): Hint[];
}

export type Kind = (setting: Setting) => Task;

export const has = (groups: Group[], group: Group) => groups.some((other) => other.join() === group.join());
