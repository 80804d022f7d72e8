// A kind is what the reader is asked to do. Each has a twin in generator/puzzles.
import type { Card, Group, Rule } from "../games/rule";

export interface Task {
  /** What there is to find. The page works it out from the cards, so no key is shipped to scripts. */
  answers: Group[];
}

export type Kind = (rule: Rule, cards: Card[]) => Task;
