// The build's markup for a card, put to other uses.
import { make } from "../page/dom";

const contentOf = (card: Element) => [...card.childNodes].map((child) => child.cloneNode(true));

/** Without scripts, a card is only a picture. */
export function asButton(card: Element): HTMLElement {
  const button = make("button");
  for (const { name, value } of card.attributes) {
    if (name !== "role") button.setAttribute(name, value);
  }
  button.append(...contentOf(card));
  return button;
}

export function asThumbnail(card: Element): HTMLElement {
  const thumbnail = make("span", { className: "card", ariaHidden: "true" });
  thumbnail.append(...contentOf(card));
  return thumbnail;
}
