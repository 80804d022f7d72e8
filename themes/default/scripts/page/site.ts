// What the build tells a script about its site. templates/bundle.js wraps each bundle in it.
import type { Rule } from "../games/rule";
import type { Kind } from "../kinds/kind";
import type { Dates } from "../language/dates";
import type { Lexicon } from "../language/reasons";
import type { Words } from "../language/wording";
import type { Timetable } from "../reader/timetable";

export interface GameData {
  rule: string;
  colour: Lexicon;
  mono: Lexicon;
}

export interface Series extends Timetable {
  name: string;
  title: string;
  end: string;
}

declare const SETPRESS: {
  site: { id: string; title: string; url: string | null; timezone: string };
  series: Series[];
  /** On a day's own page, where onward.js is. */
  onward: string;
  language: string;
  words: Words;
  dates: Dates;
  games: Record<string, GameData>;
  /** Filled by the bundles that the build puts before this one. */
  rules: Record<string, Rule>;
  kinds: Record<string, Kind>;
};

export const data = SETPRESS;

export const seriesNamed = (name: string) => data.series.find((each) => each.name === name) as Series;

export const seriesOn = (date: string) => data.series.filter(({ start, end }) => start <= date && date <= end);

/** An address within the site, wherever the site is. */
export function address(path: string): string {
  const wayUp = document.documentElement.dataset.root ?? "";
  const root = new URL(`${wayUp}.`, location.href);
  return new URL(path, root).href;
}
