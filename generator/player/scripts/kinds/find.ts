// Find all the sets.
import { everySet } from "../games/rule";
import { cardByCard } from "./hints";
import { has, type Kind } from "./kind";

export const find: Kind = ({ rule, cards, wording }) => {
  const answers = everySet(rule, cards);
  const smallestFirst = [...answers].sort((a, b) => a.length - b.length);
  return {
    answers,
    hints(found) {
      const next = smallestFirst.find((set) => !has(found, set));
      return next ? cardByCard(next, wording) : [];
    },
  };
};
