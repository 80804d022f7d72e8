// A rule's reasons as sentences, as generator/language/sentences.py words them.
import type { Reason } from "../games/rule";
import type { Blanks, Phrase, Wording } from "./wording";

/** For each attribute of a deck, in one palette. */
export interface Lexicon {
  /** Its own key, and that of the attribute that shows it in this palette. */
  keys: [string, string][];
  names: string[];
  values: string[][];
}

/** The rule's own wording comes before the common one, and an attribute's before the general. */
function phraseFor(pattern: string, rule: string, attribute: string, wording: Wording): Phrase {
  for (const section of [rule, "why"]) {
    const phrase = wording.phrase(`${section}.${pattern}_${attribute}`) || wording.phrase(`${section}.${pattern}`);
    if (phrase) return phrase;
  }
  return "";
}

export function clause(reason: Reason, rule: string, lexicon: Lexicon, wording: Wording): string {
  const [index] = reason.attributes;
  const [key, shownAs] = lexicon.keys[index];
  const values = [...reason.values].map((digit) => lexicon.values[index][Number(digit) - 1]);
  const [value, other] = values;
  const attribute = wording.listing(reason.attributes.map((each) => lexicon.names[each]));
  // This is the number that the phrase's plural follows.
  const n = key === "count" && value ? Number(reason.values[0]) : reason.times;
  const blanks: Blanks = { attribute, value, other, [key]: wording.listing(values), n };
  const isList = values.length > 1 || reason.attributes.length > 1;
  return wording.fill(phraseFor(reason.pattern, rule, shownAs, wording), blanks, isList);
}
