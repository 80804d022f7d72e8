// Drawing any card of a deck. generator/markup/cards.py describes the deck.
import { type Card, letter } from "../games/rule";
import { listing, say } from "../language";
import { datum, make, one } from "../page/dom";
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

const IN_COLOUR = 0;
const IN_MONO = 1;

/** `like` is any card's markup, to copy. With a `position` it is a card of a board, and has its letter and its code. */
export function drawLike(like: Element, deck: Deck, card: Card, position?: number): HTMLElement {
  const element = make("div", { className: "card" });
  const face = document.importNode(one(".face", like), false);
  const layers = deck.isLists ? [...card] : [card];
  const drawings = ["", ...layers].map((layer) => deck.art[layer] ?? "");

  function label(palette: number): string {
    const name = listing(layers.map((layer) => deck.names[layer][palette]));
    return position === undefined ? name : say("puzzle.card", { letter: letter(position), card: name });
  }

  face.innerHTML = deck.blank + drawings.join("");
  element.append(face);
  if (position !== undefined) {
    element.append(make("b", { textContent: letter(position) }));
    element.dataset.card = card;
  }
  element.setAttribute("role", "img");
  element.dataset.colour = label(IN_COLOUR);
  element.dataset.mono = label(IN_MONO);
  element.setAttribute("aria-label", datum(element, preferences.get("palette")));
  return element;
}
