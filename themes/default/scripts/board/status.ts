// What the line under a board says.
import { say } from "../language";

/** News has a tone, and is urgent. A standing prompt has none. */
export type Tone = "good" | "bad" | "plain" | "";

/** Makes a function that shows and announces what has just happened. */
export function teller(status: HTMLElement) {
  return (text: string, tone: Tone = ""): void => {
    status.textContent = text;
    status.className = `status ${tone}`;
    status.parentElement?.classList.toggle("urgent", tone !== "");
  };
}

export const missText = (why: string, isFinal: boolean) => say(isFinal ? "play.wrong" : "play.not_yet", { why });
