// The decks in a page's data, which generator/site/decks.py writes.
import type { Card } from "../games/rule";
import { one } from "../page/dom";
import { type Deck, drawLike } from "./deck";

/** A game in one set of shapes. */
export interface Look {
  name: string;
  /** The folder of its rules. */
  rules: string;
  /** The key of its deck's drawings, and the names of their shapes. */
  art: string;
  shapes: string | null;
}

export const pageData = JSON.parse(one("#decks").textContent) as { decks: Record<string, Deck> };

export const deckOf = (look: Look) => pageData.decks[look.art];

export function drawCard(deck: Deck, card: Card, position?: number): HTMLElement {
  return drawLike(one(".card", one<HTMLTemplateElement>("#card").content), deck, card, position);
}
