// Put every card into a set, using each once. There is one way, though the board may hold decoys.
import { everySet, type Group, letter, letters, upTo } from "../games/rule";
import { closingIn, deadEnd, isWithin } from "../method/closing-in";
import { type Hand, type Hint, keyOf } from "../method/hint";
import { has, type Kind } from "./kind";

/** The sets that can be made of the cards that are left. */
const within = (left: Group, sets: Group[]) => sets.filter((set) => set.every((at) => left.includes(at)));
export const without = (left: Group, taken: Group) => left.filter((at) => !taken.includes(at));

/** The sets that use up the cards that are left, if any do. */
export function wayToSort(left: Group, sets: Group[]): Group[] | undefined {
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

export const sort: Kind = (setting) => {
  const { rule, cards, wording } = setting;
  const { say, listing } = wording;
  const positions = upTo(cards.length);
  const sets = everySet(rule, cards);
  const answers = wayToSort(positions, sets) ?? [];
  const decoys = sets.filter((set) => !has(answers, set));

  /** As generator/puzzles/sort.py explains it: start from a card that lies in the fewest sets. */
  function hints(found: Group[], { held }: Hand): Hint[] {
    const decoy = found.find((set) => has(decoys, set));
    if (decoy) {
      return [{ key: keyOf("back", decoy), marked: decoy, text: say("sort.hint_back", { cards: letters(decoy) }) }];
    }

    const left = without(positions, found.flat());
    const setsThrough = (position: number) => within(left, sets).filter((set) => set.includes(position));
    const [card] = [...left].sort((a, b) => setsThrough(a).length - setsThrough(b).length);
    const answer = answers.find((set) => set.includes(card));
    if (!answer) return [];

    const blanks = { card: letter(card), sets: listing(setsThrough(card).map(letters)) };
    const why = say(reasonKey(setsThrough(card).length, found.length === 0), blanks);
    const opening = { key: keyOf("start", [card]), marked: [card], text: say("sort.hint", { why }) };
    const fromTheStart = [opening, ...closingIn(setting, answer, [card])];
    if (held.length === 0) return fromTheStart;
    const heldAnswer = answers.find((set) => isWithin(held, set));
    return heldAnswer ? closingIn(setting, heldAnswer, held) : [deadEnd(setting, held), ...fromTheStart];
  }

  return { answers, decoys, setsAside: true, hints };
};
