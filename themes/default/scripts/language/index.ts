// The site's own wording. A build ships only the keys that a bundle spells out, so never put one together.
import { data } from "../page/site";
import { spellDate } from "./dates";
import { createWording } from "./wording";

export const wording = createWording(data.language, data.words);
export const { say, listing } = wording;
export const inWords = (date: string, style?: "short") => spellDate(wording, data.dates, date, style);
