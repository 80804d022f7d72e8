// The reader's own keyboard.
import { closest } from "../page/dom";
import * as preferences from "../reader/preferences";

const PUNCTUATION: Partial<Record<string, string>> = { Semicolon: ";", Comma: ",", Period: ".", Slash: "/" };
let caps = new Map<string, string>();

// Only some browsers tell what is printed on the keys, and none does in a frame.
if (window === window.top) {
  (navigator as { keyboard?: { getLayoutMap(): Promise<typeof caps> } }).keyboard?.getLayoutMap().then(
    (map) => {
      caps = map;
      document.dispatchEvent(new Event(preferences.CHANGED));
    },
    () => undefined,
  );
}

export const capOf = (code = "") => (caps.get(code) ?? PUNCTUATION[code] ?? code.slice(-1)).toUpperCase();

export function isForGame(event: KeyboardEvent): boolean {
  const isTyping = closest(event, "input, select, textarea, [contenteditable]");
  return !(event.ctrlKey || event.metaKey || event.altKey || event.repeat || isTyping);
}

export const asksForHint = (event: KeyboardEvent) => event.key === "?" && preferences.get("keys") !== "off";
