// Set: three cards on which every attribute is all the same or all different.
import { columns, type Rule } from "./rule";

const isOdd = (values: string[]) => new Set(values).size === 2;

export const shapes: Rule = {
  size: 3,
  accepts: (cards) => !columns(cards).some(isOdd),
  faults: (cards) =>
    columns(cards).flatMap((values, index) => (isOdd(values) ? { pattern: "odd", attributes: [index], values: values.sort()[1] } : [])),
};
