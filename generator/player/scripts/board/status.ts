// What the line under a board says.
import { type Group, letter } from "../games/rule";
import { listing, say } from "../language";

/** News is brought into view. A standing prompt has no tone, and one that is resting leaves its place to the rule. */
export type Tone = "good" | "bad" | "plain" | "" | "resting";

const NEWS: Tone[] = ["good", "bad", "plain"];

const MARGIN = 6; // px, kept clear at the screen's edge

/**
 * Where the board reaches the foot of the screen, scrolls just enough to show the status below it.
 * It doesn't if that would take a card off the top, or if the reader is elsewhere on the page.
 */
function bringIntoView(status: HTMLElement, board: HTMLElement) {
  const overhang = status.getBoundingClientRect().bottom + MARGIN - innerHeight;
  const { top } = board.getBoundingClientRect();
  if (overhang > 0 && top < innerHeight) scrollBy(0, Math.min(overhang, Math.max(0, top - MARGIN)));
}

/** Makes a function that shows and announces what has just happened on a board. */
export function teller(status: HTMLElement, board: HTMLElement) {
  return (text: string, tone: Tone = "", picture?: HTMLElement): void => {
    status.textContent = text;
    if (picture) status.prepend(picture);
    status.className = `status ${tone}`;
    if (NEWS.includes(tone)) bringIntoView(status, board);
  };
}

export const missText = (why: string, isFinal: boolean) => say(isFinal ? "play.wrong" : "play.not_yet", { why });

/** For dots that more cards may yet cancel, beside a picture of those dots. */
export const leftOverText = (group: Group) => say("play.left_over", { cards: listing(group.map(letter)) });
