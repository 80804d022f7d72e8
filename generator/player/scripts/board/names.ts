// A board's cards in words, in whichever palette the reader has at the moment.
import type { Game } from "../games/game";
import { letter } from "../games/rule";
import { say } from "../language";
import type { Names } from "../method/hint";
import { datum } from "../page/dom";
import * as preferences from "../reader/preferences";

/** `places` gives the board's elements, whose labels name their cards. */
export function namesOf(game: Game, places: () => HTMLElement[]): Names {
  const palette = () => preferences.get("palette");

  function card(position: number): string {
    const label = places()[position].getAttribute("aria-label") ?? "";
    return label.replace(say("puzzle.card", { letter: letter(position), card: "" }), "");
  }

  function whyNot(group: number[]): string {
    const cards = group.map((position) => datum(places()[position], "card"));
    return game.whyNot(cards, palette());
  }

  return {
    card,
    whyNot,
    attribute: (index) => game.attribute(index, palette()),
    value: (index, digit) => game.value(index, digit, palette()),
    shared: (index, digit) => game.shared(index, digit, palette()),
  };
}
