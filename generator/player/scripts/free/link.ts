// A board as the fragment of a link. Nothing here knows the page.
import { hashOf } from "../games/hash";
import type { Card } from "../games/rule";

interface Linked {
  game: string;
  shapes: string | null;
  kind: string;
  cards: Card[];
}

const CHECK_BASE = 36;
const CHECK_LENGTH = 4;

/** Links that are out there depend on this, so it must never change. */
export const checkOf = (cards: Card[]) => hashOf(cards.join()).toString(CHECK_BASE).slice(-CHECK_LENGTH);

/** The check comes before the cards, so that a link which is cut short still has it. */
export function fragmentOf({ game, shapes, kind, cards }: Linked): string {
  const inShapes = shapes ? `&shapes=${encodeURIComponent(shapes)}` : "";
  return `#game=${game}&kind=${kind}${inShapes}&check=${checkOf(cards)}&cards=${cards.join()}`;
}
