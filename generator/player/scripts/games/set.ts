// Set: three cards on which every attribute is all the same or all different.
import { columns, commonest, type Reason, type Rule } from "./rule";

const hasOddOneOut = (values: string[]) => new Set(values).size === 2;

function faultsOf(values: string[], attribute: number): Reason[] {
  if (!hasOddOneOut(values)) return [];
  return [{ pattern: "odd", attributes: [attribute], values: commonest(values) }];
}

export const shapes: Rule = {
  size: 3,
  accepts: (cards) => !columns(cards).some(hasOddOneOut),
  faults: (cards) => columns(cards).flatMap(faultsOf),
};
