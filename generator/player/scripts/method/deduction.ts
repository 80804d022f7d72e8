// Ruling out, tying and comparing, as generator/method/deduction.py does them. It stops where that would suppose.
import { leftOver } from "../games/proset";
import { type Card, type Group, groups } from "../games/rule";

export type Step =
  | { step: "out"; dots: string; cards: Group }
  | { step: "tie"; dots: string; cards: [Group, Group] }
  | { step: "set"; cards: Group };

interface Bundle {
  cards: Group;
  dots: string;
}

interface Progress {
  steps: Step[];
  bundles: Bundle[];
}

export const joined = (bundles: Group[]): Group => bundles.flat().sort((a, b) => a - b);

/** Whether it shows this dot, or just one of these two. */
const shows = (bundle: Bundle, dots: string) => [...dots].filter((dot) => bundle.dots.includes(dot)).length === 1;

/** The move that this dot or pair of dots allows, if it allows one. */
function moveBy(dots: string, { steps, bundles }: Progress): Progress[] {
  const showing = bundles.filter((bundle) => shows(bundle, dots));
  const others = bundles.filter((bundle) => !showing.includes(bundle));
  if (showing.length === 1) {
    return [{ steps: [...steps, { step: "out", dots, cards: showing[0].cards }], bundles: others }];
  }
  if (showing.length !== 2) return [];
  const [one, other] = showing;
  const tie: Step = { step: "tie", dots, cards: [one.cards, other.cards] };
  const tied = { cards: joined(tie.cards), dots: leftOver([one.dots, other.dots]) };
  if (!tied.dots) return [{ steps: [...steps, tie, { step: "set", cards: tied.cards }], bundles: others }];
  return [{ steps: [...steps, tie], bundles: [tied, ...others].sort((a, b) => a.cards[0] - b.cards[0]) }];
}

/** To rule a card out is easier than to tie two, so that comes first. */
function bySingleDots(progress: Progress, dots: string[]): Progress {
  const moves = dots.flatMap((dot) => moveBy(dot, progress));
  const easiest = moves.find(({ steps }) => steps[progress.steps.length].step === "out") ?? moves.at(0);
  return easiest ? bySingleDots(easiest, dots) : progress;
}

/** As far as moves can go, by the fewest comparisons. A place with no card is an empty string. */
export function deduced(cards: Card[]): Step[] {
  const dots = [...new Set(cards.join(""))].sort();
  const pairs = [...groups(2, dots.length)].map(([one, other]) => dots[one] + dots[other]);
  const bundles = cards.flatMap((card, position) => (card ? [{ cards: [position], dots: card }] : []));
  let reached = [bySingleDots({ steps: [], bundles }, dots)];
  for (;;) {
    const further = new Map<string, Progress>();
    for (const progress of reached) {
      const moves = pairs.flatMap((pair) => moveBy(pair, progress));
      if (moves.length === 0) return progress.steps;
      for (const moved of moves.map((move) => bySingleDots(move, dots))) {
        const state = JSON.stringify(moved.bundles);
        if (!further.has(state)) further.set(state, moved);
      }
    }
    reached = [...further.values()];
  }
}
