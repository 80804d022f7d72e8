// Hints that show a set one card at a time.
import { type Group, letter } from "../games/rule";
import type { Wording } from "../language/wording";
import type { Hint } from "./kind";

export const cardByCard = (set: Group, { say, listing }: Wording): Hint[] =>
  set.map((_, index) => {
    const marked = set.slice(0, index + 1);
    const key = marked.length < set.length ? "play.hinted" : "play.hinted_all";
    return { marked, text: say(key, { cards: listing(marked.map(letter)), n: marked.length }) };
  });
