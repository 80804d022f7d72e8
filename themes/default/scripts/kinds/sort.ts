// Put every card into a set, using each once. There is one way, though the board may hold decoys.
import { everySet, type Group, letter, letters, upTo } from "../games/rule";
import { cardByCard } from "./hints";
import { has, type Hint, type Kind } from "./kind";

/** The sets that can be made of the cards that are left. */
const within = (left: Group, sets: Group[]) => sets.filter((set) => set.every((at) => left.includes(at)));
const without = (left: Group, taken: Group) => left.filter((at) => !taken.includes(at));

/** The sets that use up the cards that are left, if any do. */
function wayToSort(left: Group, sets: Group[]): Group[] | undefined {
  if (left.length === 0) return [];
  const withFirstCard = within(left, sets).filter((set) => set.includes(left[0]));
  for (const set of withFirstCard) {
    const rest = wayToSort(without(left, set), sets);
    if (rest) return [set, ...rest];
  }
  return undefined;
}

/** The wording that says why to start from a card which lies in so many sets. */
function reasonKey(setsThrough: number, isFirstSet: boolean): string {
  if (setsThrough > 1) return "sort.trial";
  return isFirstSet ? "sort.only" : "sort.only_left";
}

export const sort: Kind = ({ rule, cards, wording }) => {
  const { say } = wording;
  const positions = upTo(cards.length);
  const sets = everySet(rule, cards);
  const answers = wayToSort(positions, sets) ?? [];
  const decoys = sets.filter((set) => !has(answers, set));
  const decoyAmong = (found: Group[]) => found.find((set) => has(decoys, set));

  function setback(found: Group[]): string | undefined {
    if (!decoyAmong(found)) return undefined;
    return say("sort.stuck", { cards: letters(found[found.length - 1]) });
  }

  /** As generator/puzzles/sort.py explains it: start from a card that lies in the fewest sets. */
  function hints(found: Group[]): Hint[] {
    const decoy = decoyAmong(found);
    if (decoy) return [{ marked: decoy, text: say("sort.hint_back", { cards: letters(decoy) }) }];

    const left = without(positions, found.flat());
    const setsThrough = (position: number) => within(left, sets).filter((set) => set.includes(position)).length;
    const [card] = [...left].sort((a, b) => setsThrough(a) - setsThrough(b));
    const answer = answers.find((set) => set.includes(card));
    if (!answer) return [];

    const why = say(reasonKey(setsThrough(card), found.length === 0), { card: letter(card) });
    const opening = { marked: [card], text: say("sort.hint", { why }) };
    const cardFirst = [card, ...without(answer, [card])];
    return [opening, ...cardByCard(cardFirst, wording).slice(1)];
  }

  return { answers, decoys, setsAside: true, setback, hints };
};
