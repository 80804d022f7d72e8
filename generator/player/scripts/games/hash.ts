// The hash FNV-1a. Links to deals and stored practice boards depend on it, so it must never change.

const OFFSET_BASIS = 0x811c9dc5;
const PRIME = 0x01000193;

/** A whole number of 32 bits, from the text's code points. */
export function hashOf(text: string): number {
  let hash = OFFSET_BASIS;
  for (const character of text) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), PRIME);
  return hash >>> 0;
}
