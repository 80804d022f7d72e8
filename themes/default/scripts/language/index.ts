// The site's own wording. A build ships only the keys that a bundle spells out, so never put one together.
import { data } from "../page/site";
import { createWording } from "./wording";

export const wording = createWording(data.language, data.words, data.dates);
export const { say, listing } = wording;
