// The site's own wording.
import { data } from "../site";
import { createWording } from "./wording";

export const wording = createWording(data.words, data.dates);
export const { say, listing } = wording;
