// A set that was found, as a row of small cards.
import type { Group, Pairing } from "../games/rule";
import { make } from "../page/dom";
import { asThumbnail } from "./card";

/** Where the set is two pairs, the card that both pairs point to lies between them. */
export function setPicture(cards: Element[], pairing?: Pairing, partner?: Element): HTMLElement {
  const picture = make("span", { className: "set" });
  const thumbnailsOf = (group: Group) => group.map((index) => asThumbnail(cards[index]));
  if (pairing && partner) {
    const between = asThumbnail(partner);
    between.classList.add("absent");
    picture.append(...thumbnailsOf(pairing.first), between, ...thumbnailsOf(pairing.second));
  } else {
    picture.append(...cards.map(asThumbnail));
  }
  return picture;
}
