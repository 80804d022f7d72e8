// The games that the page can deal, and how their cards look.
import { asButton } from "../board/card";
import { datum, one } from "../page/dom";
import { gameNamed } from "../games";
import { type Card, letter } from "../games/rule";
import { listing, say } from "../language";
import * as preferences from "../reader/preferences";

/** Its layers are whole cards; or for a deck of lists, the empty card (`""`) and each digit. */
interface Deck {
  cards: Card[];
  blank: string;
  art: Partial<Record<string, string>>;
  /** In colour, and in mono. */
  names: Record<string, [string, string]>;
}

const { games, decks } = JSON.parse(one("#decks").textContent) as {
  games: Record<string, { deck: string; size: number; name: string; title: string; rules: string }>;
  decks: Record<string, Deck>;
};

export const isGame = (id: unknown): id is string => typeof id === "string" && Object.hasOwn(games, id);

/** A game's name alone stands for its usual deck. */
export const idOf = (name: string) => (isGame(name) ? name : Object.keys(games).find((id) => games[id].rules === name));

export function gameOf(id: string) {
  const game = gameNamed(id);
  const deck = decks[games[id].deck];

  function draw(card: Card, position: number): HTMLElement {
    const button = asButton(one(".card", one<HTMLTemplateElement>("#card").content));
    const layers = card in deck.art ? [card] : [...card];
    one(".face", button).innerHTML = deck.blank + ["", ...layers].map((layer) => deck.art[layer] ?? "").join("");
    one("b", button).textContent = letter(position);
    button.dataset.card = card;
    const [colour, mono] = [0, 1].map((palette) => say("puzzle.card", { letter: letter(position), card: listing(layers.map((layer) => deck.names[layer][palette])) }));
    Object.assign(button.dataset, { colour, mono });
    button.setAttribute("aria-label", datum(button, preferences.get("palette")));
    return button;
  }

  return { ...game, ...games[id], id, deckId: games[id].deck, deck: deck.cards, draw };
}

export type DeckGame = ReturnType<typeof gameOf>;
