// Put every card into a set, using each once. There is one way, though the board may hold decoys.
import { everySet, type Group, letter, letters } from "../games/rule";
import { cardByCard } from "./hints";
import { has, type Kind } from "./kind";

const within = (left: Group, sets: Group[]) => sets.filter((set) => set.every((at) => left.includes(at)));
const without = (left: Group, taken: Group) => left.filter((at) => !taken.includes(at));

function way(left: Group, sets: Group[]): Group[] | undefined {
  if (!left.length) return [];
  for (const set of within(left, sets).filter(([first]) => first === left[0])) {
    const rest = way(without(left, set), sets);
    if (rest) return [set, ...rest];
  }
  return undefined;
}

export const sort: Kind = ({ rule, cards, wording }) => {
  const { say } = wording;
  const [positions, sets] = [[...cards.keys()], everySet(rule, cards)];
  const answers = way(positions, sets) ?? [];
  const decoys = sets.filter((set) => !has(answers, set));

  return {
    answers,
    decoys,
    setsAside: true,
    setback: (found) => (found.some((set) => has(decoys, set)) ? say("sort.stuck", { cards: letters(found[found.length - 1]) }) : undefined),
    // As generator/puzzles/sort.py explains it: start from a card that lies in the fewest sets.
    hints(found) {
      const decoy = found.find((set) => has(decoys, set));
      if (decoy) return [{ marked: decoy, text: say("sort.hint_back", { cards: letters(decoy) }) }];
      const left = without(positions, found.flat());
      const choices = (at: number) => within(left, sets).filter((set) => set.includes(at)).length;
      const [card] = [...left].sort((a, b) => choices(a) - choices(b));
      const answer = answers.find((set) => set.includes(card));
      if (!answer) return [];
      const why = say(choices(card) > 1 ? "sort.trial" : found.length ? "sort.only_left" : "sort.only", { card: letter(card) });
      return [{ marked: [card], text: say("sort.hint", { why }) }, ...cardByCard([card, ...without(answer, [card])], wording).slice(1)];
    },
  };
};
