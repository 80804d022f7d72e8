// How a frame sits in somebody else's page.

const TALLEST = 10000; // px
const STYLE = {
  all: "initial",
  display: "block",
  width: "100%",
  "max-width": "47.5rem",
  height: "40rem",
  margin: "1em auto",
};

/** Sets styles that the host's own can't override. */
export function insist(element: HTMLElement, style: Record<string, string>): void {
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value, "important");
}

export function styleFrame(frame: HTMLElement): void {
  insist(frame, STYLE);
}

export function setHeight(frame: HTMLElement, height: number): void {
  if (height > 0) insist(frame, { height: `${Math.min(Math.ceil(height), TALLEST)}px` });
}
