// Choose the card that completes a set. The given cards come first, and then the choices.
import { FEWEST, letter } from "../games/rule";
import type { Kind } from "./kind";

export const complete: Kind = ({ rule, cards, wording, whyNot }) => {
  const given = [...Array((rule.size ?? FEWEST) - 1).keys()];
  const picks = [...cards.keys()].slice(given.length).map((choice) => [...given, choice]);
  const isRight = (pick: number[]) => rule.accepts(pick.map((at) => cards[at]));
  // Each hint rules out one more choice, and says why.
  const ruleOut = (pick: number[]) => ({ marked: [], text: wording.say("complete.hint", { card: letter(pick[given.length]), why: whyNot(pick) }) });
  return { given, answers: picks.filter(isRight), hints: () => picks.filter((pick) => !isRight(pick)).map(ruleOut) };
};
