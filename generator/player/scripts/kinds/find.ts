// Find all the sets.
import { everySet } from "../games/rule";
import { hintsTowards } from "../method/hints";
import { has, type Kind } from "./kind";

export const find: Kind = (setting) => {
  const answers = everySet(setting.rule, setting.cards);
  return {
    answers,
    allowsCrossing: !setting.rule.size,
    hints(found, hand) {
      const wanted = answers.filter((set) => !has(found, set));
      return hintsTowards(setting, wanted, hand);
    },
  };
};
