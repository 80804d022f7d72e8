// What the line under a board says.
import { type Group, letter } from "../games/rule";
import { listing, say } from "../language";

export type Tone = "good" | "bad" | "";

/** Shows and announces what has just happened. */
export const teller =
  (status: HTMLElement) =>
  (text: string, tone: Tone = ""): void => {
    Object.assign(status, { textContent: text, className: `status ${tone}` });
  };

/** The first `n` cards of a set. */
export const hintText = (set: Group, n: number) =>
  say(n < set.length ? "play.hinted" : "play.hinted_all", { cards: listing(set.slice(0, n).map(letter)), n });

export const missText = (why: string, isFinal: boolean) => say(isFinal ? "play.wrong" : "play.not_yet", { why });
