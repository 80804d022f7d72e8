// The games that the page can deal.
import { asButton } from "../board/card";
import { deckOf, drawCard, type Look, pageData } from "../board/decks";
import { gameNamed } from "../games";
import type { Card } from "../games/rule";

interface Facts extends Look {
  /** Its deck's name in stored games, whatever the shapes. */
  deck: string;
  size: number;
  title: string;
}

const { games } = pageData as unknown as { games: Record<string, Facts> };

export const isGame = (id: unknown): id is string => typeof id === "string" && Object.hasOwn(games, id);

/** A game's name alone stands for its usual deck. */
export function idOf(name: string): string | undefined {
  if (isGame(name)) return name;
  return Object.keys(games).find((id) => games[id].rules === name);
}

export function gameOf(id: string) {
  const facts = games[id];
  const deck = deckOf(facts);
  const draw = (card: Card, position: number) => asButton(drawCard(deck, card, position));
  const picture = (card: Card) => drawCard(deck, card);
  return { ...gameNamed(id, facts.shapes), ...facts, id, deckId: facts.deck, deck: deck.cards, draw, picture };
}

export type DeckGame = ReturnType<typeof gameOf>;
