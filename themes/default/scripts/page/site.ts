// What the build tells a script about its site. templates/bundle.js wraps each bundle in it.
import type { Rule } from "../games/rule";
import type { Kind } from "../kinds/kind";
import type { Lexicon } from "../language/reasons";
import type { Dates, Words } from "../language/wording";

export interface GameData {
  rule: string;
  colour: Lexicon;
  mono: Lexicon;
}

declare const SETPRESS: {
  site: { id: string; title: string; url: string | null; timezone: string };
  series: { name: string; title: string; start: string; end: string }[];
  language: string;
  words: Words;
  dates: Dates;
  games: Record<string, GameData>;
  /** Filled by the bundles that the build puts before this one. */
  rules: Record<string, Rule>;
  kinds: Record<string, Kind>;
};

export const data = SETPRESS;

/** An address within the site, wherever the site is. */
export function address(path: string): string {
  const wayUp = document.documentElement.dataset.root ?? "";
  const root = new URL(`${wayUp}.`, location.href);
  return new URL(path, root).href;
}
