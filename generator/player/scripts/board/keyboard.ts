// The reader's own keyboard.
import { closest } from "../page/dom";
import * as preferences from "../reader/preferences";

/** What is printed on each key, by its code. */
type Caps = Map<string, string>;

const PUNCTUATION: Partial<Record<string, string>> = { Semicolon: ";", Comma: ",", Period: ".", Slash: "/" };
let caps: Caps = new Map();

/** Only some browsers tell what is printed on the keys. Elsewhere the keys are named as on a US keyboard. */
async function learnCaps() {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Caps> } };
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  if (!layout) return;
  caps = layout;
  preferences.announce();
}

// No browser gives the layout to a page in a frame.
if (window === window.top) void learnCaps();

/** What is printed on the key with this code. */
export function capOf(code = ""): string {
  const cap = caps.get(code) ?? PUNCTUATION[code] ?? code.slice(-1);
  return cap.toUpperCase();
}

/** Whether a key press is neither a shortcut, nor a key held down, nor typing, nor one that a menu took. */
export function isForGame(event: KeyboardEvent): boolean {
  const isTyping = closest(event, "input:not([type=checkbox]), select, textarea, [contenteditable]");
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  return !(isShortcut || event.repeat || isTyping || event.defaultPrevented);
}

export const asksForHint = (event: KeyboardEvent) => event.key === "?" && preferences.get("keys") !== "off";
