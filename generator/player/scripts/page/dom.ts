// Shorthand for working with a page's elements.

type Elements = HTMLElementTagNameMap;

export function one<Found extends HTMLElement = HTMLElement>(selector: string, scope: ParentNode = document): Found {
  const found = scope.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function all<Found extends HTMLElement = HTMLElement>(selector: string, scope: ParentNode = document): Found[] {
  return [...scope.querySelectorAll<Found>(selector)];
}

export function make<Tag extends keyof Elements>(tag: Tag, properties: Partial<Elements[Tag]> = {}): Elements[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

/** An attribute `data-NAME`. */
export const datum = (element: HTMLElement, name: string) => element.dataset[name] ?? "";

/** The nearest such element around the place where an event happened. */
export const closest = (event: Event, selector: string) =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;

/** Fills in the `data-figure` elements, by name. An empty figure is hidden, with its label. */
export function showFigures(scope: HTMLElement, figures: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(figures)) {
    const figure = one(`[data-figure=${name}]`, scope);
    figure.textContent = String(value);
    figure.parentElement?.toggleAttribute("hidden", value === "");
  }
}
