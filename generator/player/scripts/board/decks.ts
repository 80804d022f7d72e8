// Drawing any card, on a page that has whole decks in its data. generator/site/decks.py writes them.
import { type Card, letter } from "../games/rule";
import { listing, say } from "../language";
import { datum, one } from "../page/dom";
import * as preferences from "../reader/preferences";

/** `art` and `names` are keyed by card. In a deck of lists they are keyed by digit, and `art[""]` is the empty card. */
export interface Deck {
  cards: Card[];
  /** For each attribute, the digits that occur. */
  values: string[];
  isLists: boolean;
  blank: string;
  art: Partial<Record<string, string>>;
  /** In colour, and in mono. */
  names: Record<string, [string, string]>;
}

/** A game in one set of shapes. */
export interface Look {
  name: string;
  /** The folder of its rules. */
  rules: string;
  /** The key of its deck's drawings, and the names of their shapes. */
  art: string;
  shapes: string | null;
}

const IN_COLOUR = 0;
const IN_MONO = 1;

export const pageData = JSON.parse(one("#decks").textContent) as { decks: Record<string, Deck> };

export const deckOf = (look: Look) => pageData.decks[look.art];

/** With a `position` it is a card of a board, and has its letter and its code. */
export function drawCard(deck: Deck, card: Card, position?: number): HTMLElement {
  const element = document.importNode(one(".card", one<HTMLTemplateElement>("#card").content), true);
  const layers = deck.isLists ? [...card] : [card];
  const drawings = ["", ...layers].map((layer) => deck.art[layer] ?? "");

  function label(palette: number): string {
    const name = listing(layers.map((layer) => deck.names[layer][palette]));
    return position === undefined ? name : say("puzzle.card", { letter: letter(position), card: name });
  }

  one(".face", element).innerHTML = deck.blank + drawings.join("");
  if (position === undefined) {
    one("b", element).remove();
  } else {
    one("b", element).textContent = letter(position);
    element.dataset.card = card;
  }
  element.dataset.colour = label(IN_COLOUR);
  element.dataset.mono = label(IN_MONO);
  element.setAttribute("aria-label", datum(element, preferences.get("palette")));
  return element;
}
