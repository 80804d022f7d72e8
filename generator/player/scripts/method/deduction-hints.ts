// Projective Set's deductions, as hints.
import { leftOver } from "../games/proset";
import { type Group, letter } from "../games/rule";
import { isWithin } from "./closing-in";
import { deduced, joined, type Step } from "./deduction";
import { type Hint, keyOf, type Setting } from "./hint";

const nameOf = (bundle: Group) => bundle.map(letter).join("+");

function onlyOn({ wording, names }: Setting, dots: string, bundles: Group[]): string {
  const named = [...dots].map((dot) => names.value(0, dot)).join(wording.say("list.or"));
  const cards = wording.listing(bundles.map(nameOf));
  const text = wording.say(dots.length === 1 ? "method.one_dot" : "method.two_dots", {
    dot: named,
    dots: named,
    cards,
  });
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A tie that leaves no dot over is a set, and says so at once. */
function hintOf(setting: Setting, step: Exclude<Step, { step: "set" }>): Hint {
  const { say } = setting.wording;
  const bundles = step.step === "tie" ? step.cards : [step.cards];
  const marked = joined(bundles);
  const hint = { key: keyOf(step.step, marked), marked };
  const blanks = { cards: nameOf(marked) };
  const why = onlyOn(setting, step.dots, bundles);
  if (step.step === "out") return { ...hint, text: `${why} ${say("method.out", blanks)}`, crossesOut: marked };
  const card = leftOver(marked.map((position) => setting.cards[position]));
  if (!card) return { ...hint, text: `${why} ${say("method.found", blanks)}` };
  return { ...hint, text: `${why} ${say("method.tie", blanks)}`, card, ties: marked };
}

/** Up to the first of the `wanted` sets, if deduction reaches one. What the reader has crossed out needs no hint. */
export function deductionHints(setting: Setting, wanted: Group[], crossed: Group): { hints: Hint[]; isWhole: boolean } {
  const hints: Hint[] = [];
  for (const step of deduced(setting.cards)) {
    if (step.step === "set") {
      const isWanted = wanted.some((set) => set.join() === step.cards.join());
      if (isWanted) return { hints, isWhole: true };
    } else if (!isWithin(step.cards.flat(), crossed)) {
      hints.push(hintOf(setting, step));
    }
  }
  return { hints, isWhole: false };
}
