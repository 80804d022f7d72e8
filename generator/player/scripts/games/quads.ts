// Quads: four cards on which every attribute is all the same, all different, or two pairs.
import { type Card, columns, commonest, type Reason, type Rule } from "./rule";

function isRight(values: string[]): boolean {
  const [a, b, c, d] = [...values].sort();
  const isPaired = a === b && c === d;
  return isPaired || new Set(values).size === 4;
}

/** Either three cards agree and one doesn't, or two agree and the others differ. */
function faultsOf(values: string[], attribute: number): Reason[] {
  if (isRight(values)) return [];
  const pattern = new Set(values).size === 2 ? "lone" : "one_pair";
  return [{ pattern, attributes: [attribute], values: commonest(values) }];
}

/** For three cards. */
function fourthOf(cards: Card[]): Card {
  const values = columns(cards).map((three) => [..."1234"].find((fourth) => isRight([...three, fourth])));
  return values.join("");
}

export const quads: Rule = {
  size: 4,
  accepts: (cards) => columns(cards).every(isRight),
  faults: (cards) => columns(cards).flatMap(faultsOf),
  needs: (cards) => (cards.length === 3 ? fourthOf(cards) : undefined),
};
