// The build's markup for a card, put to other uses.

/** The same card as another element. Without scripts, a card is only a picture. */
export function recast(card: Element, tag: "button" | "span", attributes: string[]): HTMLElement {
  const copy = document.createElement(tag);
  for (const name of ["class", ...attributes]) copy.setAttribute(name, card.getAttribute(name) ?? "");
  copy.append(...[...card.childNodes].map((child) => child.cloneNode(true)));
  return copy;
}

export const asButton = (card: Element) => recast(card, "button", ["data-card", "aria-label"]);
