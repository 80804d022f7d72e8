// The first hint towards a set of a fixed size: how to sort the cards, so that few are left to try.
import { type Group, upTo } from "../games/rule";
import { named } from "./closing-in";
import { type Hint, keyOf, type Setting } from "./hint";

export interface WayIn {
  set: Group;
  hint: Hint;
  /** The set's cards in the order that this way meets them. */
  order: Group;
  /** About how many tries it leaves. */
  work: number;
}

const PILES = 3;

function waysBy(setting: Setting, set: Group, attribute: number): WayIn[] {
  const { cards, wording, names } = setting;
  const valueAt = (position: number) => cards[position].charAt(attribute);
  const pileOf = (position: number) => upTo(cards.length).filter((other) => valueAt(other) === valueAt(position));
  const order = [...set].sort((a, b) => pileOf(a).length - pileOf(b).length);
  const [pile, nextPile] = order.map(pileOf);
  const blanks = {
    cards: named(setting, pile),
    n: pile.length,
    attribute: names.attribute(attribute),
    value: names.value(attribute, valueAt(pile[0])),
  };

  function way(name: string, work: number, more = {}): WayIn[] {
    const hint = { key: keyOf(name, pile), marked: pile, text: wording.say(`hints.${name}`, { ...blanks, ...more }) };
    return [{ set, hint, order, work }];
  }

  if (new Set(set.map(valueAt)).size > 1) {
    return way(set.length === PILES ? "across" : "few", pile.length * nextPile.length);
  }
  // A pile that is the set would give it away, and one that is the board says nothing.
  if (pile.length === set.length || pile.length === cards.filter(Boolean).length) return [];
  const pairs = (pile.length * (pile.length - 1)) / 2;
  return way("inside", pairs, { why: names.shared(attribute, valueAt(set[0])) });
}

/** Of these sets, the one that leaves the least work. */
export function easiestWayIn(setting: Setting, sets: Group[]): WayIn {
  const attributes = upTo(setting.cards[sets[0][0]].length);
  const ways = sets.flatMap((set) => attributes.flatMap((attribute) => waysBy(setting, set, attribute)));
  return ways.reduce((best, way) => (way.work < best.work ? way : best));
}
