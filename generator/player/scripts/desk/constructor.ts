// Building a board by hand. The server finds the sets and fills the gaps, so this knows nothing of any game.
import type { Card } from "../games/rule";
import { all, datum, make, one } from "../page/dom";
import { ask, markUnsaved, onSubmit, send, sendToNote } from "./send";

interface Rating {
  summary: string;
  sets: string[];
  isPuzzle: boolean;
}

export function construct(section: HTMLElement): void {
  const deck = all<HTMLButtonElement>(".to-pick > button", section);
  const spots = all(".spot", section);
  const locks = all<HTMLInputElement>(".places input", section);
  const save = one<HTMLButtonElement>(".save", section);
  const sets = one(".rating ul", section);
  const daysBoard = datum(section, "board").split(" ");
  let cards: (Card | null)[] = spots.map(() => null);
  /** The empty place that the editor has chosen for the next card. */
  let chosen: number | undefined;

  /** The chosen place, or else the first that is empty, or else the first that isn't locked. */
  function nextPlace(): number {
    if (chosen !== undefined && !cards[chosen]) return chosen;
    return cards.includes(null) ? cards.indexOf(null) : locks.findIndex((lock) => !lock.checked);
  }

  function draw() {
    spots.forEach((spot, position) => {
      const picture = deck.find((button) => button.value === cards[position])?.firstElementChild;
      spot.replaceChildren(picture?.cloneNode(true) ?? "");
      spot.ariaLabel = picture ? null : datum(spot, "empty");
      spot.classList.toggle("next", !picture && position === nextPlace());
      locks[position].disabled = !picture;
    });
    for (const button of deck) button.setAttribute("aria-pressed", String(cards.includes(button.value)));
  }

  async function rate() {
    const rated = cards;
    save.disabled = true;
    const rating = rated.some(Boolean) ? await ask<Rating>(section, { do: "rate", cards: rated }) : undefined;
    if (rated !== cards) return;
    one(".rating p", section).textContent = rating?.summary ?? "";
    sets.replaceChildren(...(rating?.sets ?? []).map((set) => make("li", { textContent: set })));
    save.disabled = !rating?.isPuzzle;
  }

  function change(next: (Card | null)[]) {
    cards = next;
    sets.hidden = false;
    locks.forEach((lock, position) => {
      if (!cards[position]) lock.checked = false;
    });
    markUnsaved(section, cards.some(Boolean));
    draw();
    void rate();
  }

  const put = (position: number, card: Card | null) => change(cards.map((old, at) => (at === position ? card : old)));

  /** A card that is picked by hand is locked, so that filling keeps it. */
  function pick(card: Card) {
    const position = nextPlace();
    if (cards.includes(card)) put(cards.indexOf(card), null);
    else if (position >= 0) {
      locks[position].checked = true;
      put(position, card);
    }
  }

  async function fill(value: (name: string) => string) {
    const before = cards;
    const kept = cards.map((card, position) => (locks[position].checked ? card : null));
    const order = { do: "fill", cards: kept, sets: Number(value("sets")), level: Number(value("level")) || null };
    const filled = await send<{ cards: Card[] }>(section, order);
    if (filled && cards === before) change(filled.cards);
  }

  async function pin(pinned: (Card | null)[]) {
    const before = cards;
    const isSaved = await sendToNote(section, { do: "pin", cards: pinned });
    if (isSaved && cards === before) markUnsaved(section, false);
  }

  for (const button of deck) button.addEventListener("click", () => pick(button.value));
  spots.forEach((spot, position) => {
    spot.addEventListener("click", () => {
      chosen = position;
      put(position, null);
    });
  });
  onSubmit(one<HTMLFormElement>(".fill", section), fill);
  save.addEventListener("click", () => void pin(cards));
  one(".empty", section).addEventListener("click", () => change(spots.map(() => null)));
  section.querySelector(".borrow")?.addEventListener("click", () => change(daysBoard));
  section.querySelector(".unpin")?.addEventListener("click", () => void pin([]));

  const startsFilled = "startsFilled" in section.dataset && daysBoard.length === spots.length;
  for (const lock of locks) lock.checked = startsFilled;
  change(startsFilled ? daysBoard : cards);
  markUnsaved(section, false);
  sets.hidden = true; // An editor who comes to write the note may not have solved the board yet.
}
