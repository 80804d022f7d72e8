// Projective Set: three or more cards on which every dot appears an even number of times.
import type { Card, Reason, Rule } from "./rule";

const timesOn = (cards: Card[], dot: string) => cards.filter((card) => card.includes(dot)).length;

function faults(cards: Card[]): Reason[] {
  const everyDot = [...new Set(cards.join(""))].sort();
  const oddDots = everyDot.filter((dot) => timesOn(cards, dot) % 2 === 1);
  return oddDots.map((dot) => ({ pattern: "dot", attributes: [0], values: dot, times: timesOn(cards, dot) }));
}

export const dots: Rule = {
  accepts: (cards) => [...cards.join("")].every((dot) => timesOn(cards, dot) % 2 === 0),
  faults,
};
