// A rule's reasons as sentences, as generator/language/sentences.py words them.
import type { Reason } from "../games/rule";
import type { Blanks, Wording } from "./wording";

/** For each attribute of a deck, in one palette. */
export interface Lexicon {
  /** Its own key, and that of the attribute that shows it in this palette. */
  keys: [string, string][];
  names: string[];
  values: string[][];
}

export function clause(reason: Reason, rule: string, lexicon: Lexicon, wording: Wording): string {
  const [index] = reason.attributes;
  const [key, shownAs] = lexicon.keys[index];
  const [value, other] = [...reason.values].map((digit) => lexicon.values[index][Number(digit) - 1]);
  const attribute = wording.listing(reason.attributes.map((at) => lexicon.names[at]));
  const blanks: Blanks = { attribute, value, other, [key]: value, n: key === "count" && value ? Number(reason.values[0]) : reason.times };
  // The rule's own wording comes before the common one, and an attribute's before the general.
  const keys = [rule, "why"].flatMap((section) => [`_${shownAs}`, ""].map((end) => `${section}.${reason.pattern}${end}`));
  return wording.fill(keys.map(wording.phrase).find(Boolean) ?? "", blanks);
}
