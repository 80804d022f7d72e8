// Quads: four cards on which every attribute is all the same, all different, or two pairs.
import { columns, type Rule } from "./rule";

const isRight = (values: string[]) => {
  const [a, b, c, d] = [...values].sort();
  return (a === b && c === d) || (a !== b && b !== c && c !== d);
};

export const quads: Rule = {
  size: 4,
  accepts: (cards) => columns(cards).every(isRight),
  faults: (cards) =>
    columns(cards).flatMap((values, index) => {
      const [, b, c, d] = values.sort();
      return isRight(values) ? [] : { pattern: new Set(values).size === 2 ? "lone" : "one_pair", attributes: [index], values: c === d ? c : b };
    }),
};
