// The site's own wording.
import { data } from "../page/site";
import { spellDate } from "./dates";
import { createWording } from "./wording";

export const wording = createWording(data.language, data.words);
export const { say, listing } = wording;
export const inWords = (date: string, style?: "short") => spellDate(wording, data.dates, date, style);
