// The hints that close in on one set, and those about cards that lead nowhere.
import { type Group, letter } from "../games/rule";
import { type Hint, keyOf, type Setting } from "./hint";

const PAIR = 2;

export const isWithin = (cards: Group, set: Group) => cards.every((position) => set.includes(position));

export const named = ({ wording }: Setting, group: Group) =>
  wording.listing([...group].sort((a, b) => a - b).map(letter));

const cardsAt = ({ cards }: Setting, group: Group) => group.map((position) => cards[position]);

function pairsIn(setting: Setting, set: Group): Group[] {
  const pairing = setting.rule.pairing?.(cardsAt(setting, set));
  return pairing ? [pairing.first, pairing.second].map((pair) => pair.map((index) => set[index])) : [];
}

/** The set's cards, with these first. Where the set is two pairs, each pair stays together. */
function startingWith(setting: Setting, set: Group, first: Group): Group {
  const mates = pairsIn(setting, set).find((pair) => pair.includes(first[0])) ?? [];
  return [...new Set([...first, ...mates, ...set])];
}

function together(setting: Setting, set: Group, marked: Group): Hint {
  const { rule, wording } = setting;
  const hint = { key: keyOf("together", marked), marked };
  const blanks = { cards: named(setting, marked) };
  if (!rule.size) {
    return { ...hint, text: wording.say("hints.in_a_set", blanks), card: rule.needs?.(cardsAt(setting, marked)) };
  }
  const isPair = pairsIn(setting, set).some((pair) => isWithin(marked, pair));
  if (isPair) {
    return {
      ...hint,
      text: wording.say("hints.partners", blanks),
      card: rule.pairing?.(cardsAt(setting, set))?.partner,
    };
  }
  return { ...hint, text: wording.say("hints.together", blanks) };
}

/** More and more of the set's cards, from the `first`, and at last the card that they need, in words. */
export function closingIn(setting: Setting, set: Group, first: Group): Hint[] {
  const order = startingWith(setting, set, first);
  const last = order[order.length - 1];
  const known = order.slice(0, -1);
  const hints: Hint[] = [];
  for (let count = Math.max(PAIR, first.length); count <= known.length; count++) {
    hints.push(together(setting, set, known.slice(0, count)));
  }
  const text = setting.wording.say("hints.needs", { cards: named(setting, known), needed: setting.names.card(last) });
  return [...hints, { key: keyOf("needs", known), marked: known, text }];
}

/** For cards that are in no set still to be found. */
export function deadEnd(setting: Setting, held: Group): Hint {
  const { rule, cards, wording } = setting;
  const hint = { key: keyOf("nowhere", held), marked: held };
  const blanks = { cards: named(setting, held), n: held.length };
  const card = rule.size ? rule.needs?.(cardsAt(setting, held)) : undefined;
  if (card && !cards.includes(card)) return { ...hint, text: wording.say("hints.absent", blanks), card };
  return { ...hint, text: wording.say("hints.nowhere", blanks) };
}
