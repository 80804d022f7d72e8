// The deck of a day's puzzle, for drawing cards that aren't on its board. Play goes on without it, in words.
import type { Deck } from "../board/deck";
import { address } from "../page/address";
import { datum, make } from "../page/dom";
import { load } from "../page/load";

interface DeckFile {
  deck: Deck;
  /** As SVG paths, to which its drawings refer. */
  shapes: string;
}

const decks = new Map<string, Deck>();

function define(shapes: string) {
  const { content } = make("template", { innerHTML: `<svg display="none">${shapes}</svg>` });
  document.body.append(content);
}

async function fetchDeck(name: string) {
  const file = await load<DeckFile>(address(`assets/decks/${name}.js`));
  if (!file) return;
  define(file.shapes);
  decks.set(name, file.deck);
}

/** It is loaded at the reader's first touch of the puzzle. Returns what gives the deck, once it has come. */
export function deckFor(article: HTMLElement): () => Deck | undefined {
  const name = datum(article, "deck");
  const waiting = new AbortController();

  function onFirstTouch() {
    waiting.abort();
    void fetchDeck(name);
  }

  for (const type of ["pointermove", "pointerdown", "keydown", "click"]) {
    document.addEventListener(type, onFirstTouch, { signal: waiting.signal, capture: true });
  }
  return () => decks.get(name);
}
