// Set: three cards on which every attribute is all the same or all different.
import { type Card, columns, commonest, type Reason, type Rule } from "./rule";

const hasOddOneOut = (values: string[]) => new Set(values).size === 2;

function faultsOf(values: string[], attribute: number): Reason[] {
  if (!hasOddOneOut(values)) return [];
  return [{ pattern: "odd", attributes: [attribute], values: commonest(values) }];
}

/** The value that makes a set with these two. */
export function third(one: string, other: string): string {
  return one === other ? one : "123".replace(one, "").replace(other, "");
}

/** For two cards. */
export function partnerOf(cards: Card[]): Card {
  const values = columns(cards).map(([one, other]) => third(one, other));
  return values.join("");
}

export const shapes: Rule = {
  size: 3,
  accepts: (cards) => !columns(cards).some(hasOddOneOut),
  faults: (cards) => columns(cards).flatMap(faultsOf),
  needs: (cards) => (cards.length === 2 ? partnerOf(cards) : undefined),
};
