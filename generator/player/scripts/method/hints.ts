// The hints towards some set that is still to be found. They climb, and start from what the reader holds.
import { type Group, letter } from "../games/rule";
import { closingIn, deadEnd, isWithin } from "./closing-in";
import { deductionHints } from "./deduction-hints";
import { type Hand, type Hint, keyOf, type Setting } from "./hint";
import { easiestWayIn } from "./where-to-look";

function bySorting(setting: Setting, wanted: Group[], held: Group): Hint[] {
  const usual = easiestWayIn(setting, wanted);
  const fromTheStart = [usual.hint, ...closingIn(setting, usual.set, usual.order.slice(0, 1))];
  if (held.length === 0) return fromTheStart;
  const set = [usual.set, ...wanted].find((each) => isWithin(held, each));
  return set ? closingIn(setting, set, held) : [deadEnd(setting, held), ...fromTheStart];
}

function wronglyCrossed({ wording }: Setting, wanted: Group[], crossed: Group): Hint[] {
  const mistakes = crossed.filter((position) => wanted.some((set) => set.includes(position)));
  return mistakes.map((position) => ({
    key: keyOf("back", [position]),
    marked: [position],
    text: wording.say("hints.bring_back", { card: letter(position) }),
  }));
}

function byNaming(setting: Setting, set: Group): Hint[] {
  const marked = set.slice(0, 1);
  const text = setting.wording.say("play.hinted", { cards: letter(set[0]), n: 1 });
  return [{ key: keyOf("start", marked), marked, text }, ...closingIn(setting, set, marked)];
}

/** Where deduction doesn't reach a set, the hints go on to name the cards of the smallest. */
function byDeduction(setting: Setting, wanted: Group[], { held, crossed }: Hand): Hint[] {
  const smallestFirst = [...wanted].sort((a, b) => a.length - b.length);
  const heldSet = smallestFirst.find((set) => isWithin(held, set));
  const { hints, isWhole } = deductionHints(setting, wanted, crossed);
  const closing = heldSet && held.length > 0 ? closingIn(setting, heldSet, held) : byNaming(setting, smallestFirst[0]);
  const aboutHeld = held.length < 2 ? [] : [heldSet ? closing[0] : deadEnd(setting, held)];
  return [...wronglyCrossed(setting, wanted, crossed), ...aboutHeld, ...hints, ...(isWhole ? [] : closing)];
}

export function hintsTowards(setting: Setting, wanted: Group[], hand: Hand): Hint[] {
  if (wanted.length === 0) return [];
  return setting.rule.size ? bySorting(setting, wanted, hand.held) : byDeduction(setting, wanted, hand);
}
