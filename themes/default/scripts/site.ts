// What the build tells a script about its site. templates/bundle.js wraps each bundle in it.
import type { Lexicon } from "./language/reasons";
import type { Dates, Words } from "./language/wording";

export interface GameData {
  rule: string;
  colour: Lexicon;
  mono: Lexicon;
}

declare const SETPRESS: {
  site: { id: string; title: string; url: string | null; timezone: string };
  series: { name: string; title: string; start: string; end: string }[];
  words: Words;
  dates: Dates;
  games: Record<string, GameData>;
};

export const data = SETPRESS;

/** An address within the site, wherever the site is. */
export const address = (path: string) => new URL(path, new URL(`${document.documentElement.dataset.root ?? ""}.`, location.href)).href;
