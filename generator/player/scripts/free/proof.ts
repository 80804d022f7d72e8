// Whether some cards are a puzzle, as generator/puzzles/verifier.py judges it. Nothing here knows the page.
import { type Card, type Group, type Rule, upTo } from "../games/rule";
import type { Kind, Task } from "../kinds/kind";
import { wayToSort, without } from "../kinds/sort";
import type { Wording } from "../language/wording";
import { NO_NAMES } from "../method/hint";

interface Claim {
  rule: Rule;
  kind: Kind;
  deck: Card[];
  /** The numbers of cards that this kind of puzzle may have. */
  sizes: number[];
  cards: Card[];
}

/** A message quotes at most this many characters of an unknown card, game or kind. */
const LONGEST_QUOTE = 12;

export const quoted = (text: string) => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

function faultOfCards({ deck, sizes, cards }: Claim, { say, listing }: Wording): string {
  if (sizes.length === 0) return say("board.no_such_kind");
  const most = Math.max(...sizes);
  if (cards.length > most) return say("board.too_many", { n: cards.length, most });
  const unknown = cards.find((card) => !deck.includes(card));
  if (unknown !== undefined) return say("board.unknown_card", { card: quoted(unknown) });
  const repeated = cards.find((card, index) => cards.indexOf(card) < index);
  if (repeated !== undefined) return say("board.repeated", { card: repeated });
  const fewest = Math.min(...sizes);
  if (cards.length < fewest) return say("board.size_range", { fewest, most });
  if (!sizes.includes(cards.length)) return say("board.wrong_size", { sizes: listing(sizes.map(String)) });
  return "";
}

/** Any other way to sort the cards has to use a set that this way doesn't. */
function hasSecondWay({ answers, decoys = [] }: Task, count: number): boolean {
  return decoys.some((decoy) => wayToSort(without(upTo(count), decoy), [...answers, ...decoys]));
}

const isInside = (inner: Group, outer: Group) => inner !== outer && inner.every((at) => outer.includes(at));

function faultOfAnswers(task: Task, count: number, { say }: Wording): string {
  const { answers } = task;
  if (task.given) {
    if (answers.length === 1) return "";
    return say(answers.length ? "board.two_choices" : "board.no_choice");
  }
  if (task.setsAside) {
    if (answers.length === 0) return say("board.no_way");
    return hasSecondWay(task, count) ? say("board.two_ways") : "";
  }
  if (answers.length === 0) return say("board.no_set");
  // Players disagree on whether an even group counts, if it has a smaller one inside.
  const hasUnion = answers.some((outer) => answers.some((inner) => isInside(inner, outer)));
  return hasUnion ? say("board.union") : "";
}

/** The task, with its answers; or else why there is none, in words. */
export function prove(claim: Claim, wording: Wording): Task | string {
  const fault = faultOfCards(claim, wording);
  if (fault) return fault;
  const { rule, kind, cards } = claim;
  const task = kind({ rule, cards, wording, names: NO_NAMES });
  return faultOfAnswers(task, cards.length, wording) || task;
}
