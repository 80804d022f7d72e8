// Showing the table, as large as its box allows. A card keeps its place for as long as it is there.
import { make } from "../page/dom";
import type { DeckGame } from "./decks";
import { GROWTH, type State } from "./state";

export function createTable(element: HTMLElement) {
  let shown: State | null = null;

  /** There is room for one more deal of three, so that the usual growth shifts nothing. */
  function grid({ setup, table }: State) {
    const growth = setup.rule.size ? GROWTH : 0;
    const { width, height } = (element.parentElement ?? element).getBoundingClientRect();
    const rowsFor = (columns: number) => Math.ceil((setup.size + growth) / columns);
    const cardWidth = (columns: number) => Math.min(width / columns, (1.4 * height) / rowsFor(columns));
    const choices = [2, 3, 4, 5, 6].filter((columns) => !growth || (columns > 2 && setup.size % columns === 0));
    // A long thin table is hard to scan, so it has to give much larger cards to be chosen.
    const merit = (columns: number) => cardWidth(columns) * (columns > 4 ? 0.8 : 1);
    const [columns = 4] = choices.sort((a, b) => merit(b) - merit(a));
    return { columns, rows: Math.max(rowsFor(columns), Math.ceil(table.length / columns)) };
  }

  function fit() {
    for (const [name, count] of Object.entries(shown ? grid(shown) : {})) element.style.setProperty(`--${name}`, String(count));
  }

  function show(state: State, game: DeckGame) {
    const hadFocus = element.contains(document.activeElement);
    const focused = [...element.children].indexOf(document.activeElement as Element);
    if (shown?.setup !== state.setup) element.replaceChildren();
    shown = state;
    state.table.forEach((card, position) => {
      const place = element.children[position] as HTMLElement | undefined;
      if (place && (place.dataset.card ?? null) === card) return;
      const fresh = card ? game.draw(card, position) : make("span");
      if (card && place?.dataset.flash) fresh.dataset.flash = place.dataset.flash;
      if (place) place.replaceWith(fresh);
      else element.append(fresh);
    });
    while (element.children.length > state.table.length) element.lastChild?.remove();
    if (hadFocus) ((state.table[focused] ? element.children[focused] : element.querySelector("button")) as HTMLElement | null)?.focus();
    fit();
  }

  window.addEventListener("resize", fit);
  return { show, rows: () => (shown ? grid(shown).rows : 1) };
}
