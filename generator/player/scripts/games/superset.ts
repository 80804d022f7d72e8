// SuperSet: four cards that split into two pairs which the same third card would complete.
import { type Card, columns, commonest, groups, type Pairing, type Reason, type Rule } from "./rule";
import { partnerOf, third } from "./set";

const PAIRINGS = [
  [0, 1, 2, 3],
  [0, 2, 1, 3],
  [0, 3, 1, 2],
];

/** A way of pairing the cards that works for all these attributes, if one does. */
function pairUp(attributes: string[][]): number[] | undefined {
  return PAIRINGS.find(([a, b, c, d]) =>
    attributes.every((values) => third(values[a], values[b]) === third(values[c], values[d])),
  );
}

function pairing(cards: Card[]): Pairing | undefined {
  const order = pairUp(columns(cards));
  if (!order) return undefined;
  const [a, b, c, d] = order;
  return { first: [a, b], second: [c, d], partner: partnerOf([cards[a], cards[b]]) };
}

/** Either one attribute allows no pairing, or two or three allow none in common. */
function faults(cards: Card[]): Reason[] {
  const values = columns(cards);
  for (const size of [1, 2, 3]) {
    for (const attributes of groups(size, values.length)) {
      const theirValues = attributes.map((attribute) => values[attribute]);
      if (pairUp(theirValues)) continue;
      if (size > 1) return [{ pattern: "clash", attributes, values: "" }];
      return [{ pattern: "lone", attributes, values: commonest(theirValues[0]) }];
    }
  }
  return [];
}

export const superset: Rule = {
  size: 4,
  accepts: (cards) => pairUp(columns(cards)) !== undefined,
  faults,
  pairing,
};
