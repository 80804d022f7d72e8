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

interface Facts {
  deck: string;
  /** The key of its deck's drawings, and the names of their shapes. */
  art: string;
  shapes: string | null;
  size: number;
  name: string;
  title: string;
  rules: string;
}

const IN_COLOUR = 0;
const IN_MONO = 1;

const { games, decks } = JSON.parse(one("#decks").textContent) as {
  games: Record<string, Facts>;
  decks: Record<string, Deck>;
};

export const isGame = (id: unknown): id is string => typeof id === "string" && Object.hasOwn(games, id);

/** A game's name alone stands for its usual deck. */
export function idOf(name: string): string | undefined {
  if (isGame(name)) return name;
  return Object.keys(games).find((id) => games[id].rules === name);
}

export function gameOf(id: string) {
  const game = gameNamed(id, games[id].shapes);
  const deck = decks[games[id].art];

  function draw(card: Card, position: number): HTMLElement {
    const template = one<HTMLTemplateElement>("#card");
    const button = asButton(one(".card", template.content));
    const layers = card in deck.art ? [card] : [...card];
    const drawings = ["", ...layers].map((layer) => deck.art[layer] ?? "");
    const label = (names: string[]) => say("puzzle.card", { letter: letter(position), card: listing(names) });
    one(".face", button).innerHTML = deck.blank + drawings.join("");
    one("b", button).textContent = letter(position);
    button.dataset.card = card;
    button.dataset.colour = label(layers.map((layer) => deck.names[layer][IN_COLOUR]));
    button.dataset.mono = label(layers.map((layer) => deck.names[layer][IN_MONO]));
    button.setAttribute("aria-label", datum(button, preferences.get("palette")));
    return button;
  }

  return { ...game, ...games[id], id, deckId: games[id].deck, deck: deck.cards, draw };
}

export type DeckGame = ReturnType<typeof gameOf>;
