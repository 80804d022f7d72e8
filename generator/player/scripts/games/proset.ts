// Projective Set: three or more cards on which every dot appears an even number of times.
import type { Card, Reason, Rule } from "./rule";

const timesOn = (cards: Card[], dot: string) => cards.filter((card) => card.includes(dot)).length;

/** Dots that appear equally often share a reason. */
function faults(cards: Card[]): Reason[] {
  const dotsByTimes = new Map<number, string>();
  for (const dot of [...new Set(cards.join(""))].sort()) {
    const times = timesOn(cards, dot);
    if (times % 2 === 1) dotsByTimes.set(times, (dotsByTimes.get(times) ?? "") + dot);
  }
  return [...dotsByTimes].map(([times, values]) => ({ pattern: "dot", attributes: [0], values, times }));
}

/** The dots that these cards show an odd number of times. */
export function leftOver(cards: Card[]): string {
  const shown = [...new Set(cards.join(""))].sort();
  return shown.filter((dot) => timesOn(cards, dot) % 2 === 1).join("");
}

export const dots: Rule = {
  accepts: (cards) => [...cards.join("")].every((dot) => timesOn(cards, dot) % 2 === 0),
  faults,
  needs: (cards) => (cards.length > 1 && leftOver(cards)) || undefined,
};
