// Choose the card that completes a set. The given cards come first, and then the choices.
import { FEWEST, letter, upTo } from "../games/rule";
import { cardByCard } from "./hints";
import type { Hint, Kind } from "./kind";

export const complete: Kind = ({ rule, cards, wording, whyNot }) => {
  const given = upTo((rule.size ?? FEWEST) - 1);
  const choices = upTo(cards.length).slice(given.length);
  const pickWith = (choice: number) => [...given, choice];
  const isRight = (choice: number) => rule.accepts(pickWith(choice).map((position) => cards[position]));

  /** Each hint rules out one more choice, and says why. */
  function ruleOut(choice: number): Hint {
    const why = whyNot(pickWith(choice));
    return { marked: [], rulesOut: choice, text: wording.say("complete.hint", { card: letter(choice), why }) };
  }

  const answers = choices.filter(isRight).map(pickWith);
  const wholeAnswer = answers.flatMap((answer) => cardByCard(answer, wording).slice(-1));
  const wrongChoices = choices.filter((choice) => !isRight(choice));
  return { given, answers, hints: () => [...wrongChoices.map(ruleOut), ...wholeAnswer] };
};
