// SuperSet: four cards that split into two pairs which the same third card would complete.
import { columns, groups, type Rule } from "./rule";

const PAIRINGS = [
  [0, 1, 2, 3],
  [0, 2, 1, 3],
  [0, 3, 1, 2],
];

const third = (a: string, b: string) => (a === b ? a : "123".replace(a, "").replace(b, ""));

/** Whether one way of pairing the cards works for all these attributes. */
const pairUp = (attributes: string[][]) =>
  PAIRINGS.some(([a, b, c, d]) => attributes.every((values) => third(values[a], values[b]) === third(values[c], values[d])));

export const superset: Rule = {
  size: 4,
  accepts: (cards) => pairUp(columns(cards)),
  faults(cards) {
    // Either one attribute allows no pairing, or two or three allow none in common.
    const all = columns(cards);
    const attributes = [1, 2, 3].flatMap((size) => [...groups(size, all.length)]).find((group) => !pairUp(group.map((at) => all[at])));
    if (!attributes) return [];
    return [attributes.length > 1 ? { pattern: "clash", attributes, values: "" } : { pattern: "lone", attributes, values: all[attributes[0]].sort()[1] }];
  },
};
