// What the build tells scripts about the site, in a file of data that comes before them.
import type { Deck } from "../board/deck";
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
  site: { title: string; url: string | null; timezone: string };
  series: Series[];
  language: string;
  words: Words;
  dates: Dates;
  games: Record<string, GameData>;
  /** In a playable snippet, which can load nothing. */
  deck?: Deck;
};

export const data = SETPRESS;

export const seriesNamed = (name: string) => data.series.find((each) => each.name === name) as Series;

export const seriesOn = (date: string) => data.series.filter(({ start, end }) => start <= date && date <= end);
