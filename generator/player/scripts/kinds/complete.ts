// Choose the card that completes a set. The given cards come first, and then the choices.
import { FEWEST, type Group, letter, upTo } from "../games/rule";
import { type Hint, keyOf } from "../method/hint";
import type { Kind } from "./kind";

export const complete: Kind = ({ rule, cards, wording, names }) => {
  const given = upTo((rule.size ?? FEWEST) - 1);
  const choices = upTo(cards.length).slice(given.length);
  const pickWith = (choice: number) => [...given, choice];
  const isRight = (choice: number) => rule.accepts(pickWith(choice).map((position) => cards[position]));

  /** Each hint rules out one more choice, and says why. */
  function ruleOut(choice: number): Hint {
    const why = names.whyNot(pickWith(choice));
    const text = wording.say("complete.hint", { card: letter(choice), why });
    return { key: keyOf("not", [choice]), marked: [], rulesOut: choice, text };
  }

  function giveAway(answer: Group): Hint {
    return {
      key: "answer",
      marked: answer,
      text: wording.say("play.hinted_all", { cards: wording.listing(answer.map(letter)) }),
    };
  }

  const answers = choices.filter(isRight).map(pickWith);
  const wrongChoices = choices.filter((choice) => !isRight(choice));
  return { given, answers, hints: () => [...wrongChoices.map(ruleOut), ...answers.map(giveAway)] };
};
