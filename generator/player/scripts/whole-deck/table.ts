// Showing the table. A card stays where it lies until the screen changes, or the table outgrows its room.
import { make } from "../page/dom";
import { arrange, type Arrangement, SHAPE } from "./arrangement";
import type { DeckGame } from "./decks";
import { GROWTH, type State } from "./state";

const WIDEST = 18; // rem

export function createTable(element: HTMLElement, onArranged: () => void, signal: AbortSignal) {
  const box = element.parentElement as HTMLElement;
  const places = () => [...element.children] as HTMLElement[];
  let shown: State | null = null;
  let arrangement: Arrangement = { columns: 1, cells: [], width: 0, gap: 0 };

  /** At the end, the cards that are left close up, to make way for the result. */
  function fit() {
    if (!shown) return;
    const laid = places().filter((place) => !place.hidden);
    const widest = WIDEST * parseFloat(getComputedStyle(document.documentElement).fontSize);
    const usual = shown.isOver ? laid.length : shown.setup.size;
    if (laid.length > 0) arrangement = arrange(usual, laid.length, box.getBoundingClientRect(), widest);
    const { columns, cells, width, gap } = arrangement;
    element.style.gridTemplateColumns = `repeat(${columns}, ${width}px)`;
    element.style.gridAutoRows = `${width / SHAPE}px`;
    element.style.gap = `${gap}px`;
    laid.forEach((place, index) => {
      const row = Math.floor(cells[index] / columns);
      const column = cells[index] % columns;
      place.style.gridArea = `${row + 1} / ${column + 1}`;
    });
    onArranged();
  }

  function show(state: State, game: DeckGame) {
    const focused = places().indexOf(document.activeElement as HTMLElement);
    if (shown?.setup !== state.setup) element.replaceChildren();
    shown = state;
    // With any number of cards to a set, a full table always has one, and never grows.
    const spare = game.rule.size ? GROWTH : 0;
    const room = Math.max(game.size + spare, state.table.length, element.children.length);
    for (let position = 0; position < room; position++) {
      const card = state.table.at(position) ?? undefined;
      const place = places().at(position);
      if (place && place.dataset.card === card) continue;
      const fresh = card ? game.draw(card, position) : make("span");
      if (card && place?.dataset.flash) fresh.dataset.flash = place.dataset.flash;
      if (place) place.replaceWith(fresh);
      else element.append(fresh);
    }
    for (const place of places()) place.hidden = state.isOver && !place.dataset.card;
    box.hidden = !state.table.some(Boolean);
    if (focused >= 0) {
      const heir = state.table[focused] ? places()[focused] : element.querySelector("button");
      heir?.focus();
    }
    fit();
  }

  const observer = new ResizeObserver(fit);
  observer.observe(box);
  signal.addEventListener("abort", () => observer.disconnect());
  return { show, grid: () => arrangement };
}
