// Projective Set: three or more cards on which every dot appears an even number of times.
import type { Card, Rule } from "./rule";

const timesOn = (cards: Card[], dot: string) => cards.filter((card) => card.includes(dot)).length;

export const dots: Rule = {
  accepts: (cards) => [...cards.join("")].every((dot) => timesOn(cards, dot) % 2 === 0),
  faults: (cards) =>
    [...new Set(cards.join(""))]
      .sort()
      .map((dot) => ({ pattern: "dot", attributes: [0], values: dot, times: timesOn(cards, dot) }))
      .filter(({ times }) => times % 2),
};
