// The build's markup for a card, put to other uses.

function recast(card: Element, tag: "button" | "span", keeps: (attribute: string) => boolean): HTMLElement {
  const copy = document.createElement(tag);
  for (const { name, value } of card.attributes) if (keeps(name)) copy.setAttribute(name, value);
  copy.append(...[...card.childNodes].map((child) => child.cloneNode(true)));
  return copy;
}

/** Without scripts, a card is only a picture. */
export const asButton = (card: Element) => recast(card, "button", (name) => name !== "role");

export const asThumbnail = (card: Element) => Object.assign(recast(card, "span", () => false), { className: "card", ariaHidden: "true" });
