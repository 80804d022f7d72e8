// What the line under a board says.
import { say } from "../language";

export type Tone = "good" | "bad" | "plain" | "";

/** Shows and announces what has just happened. */
export const teller =
  (status: HTMLElement) =>
  (text: string, tone: Tone = ""): void => {
    Object.assign(status, { textContent: text, className: `status ${tone}` });
    status.parentElement?.classList.toggle("urgent", tone !== "");
  };

export const missText = (why: string, isFinal: boolean) => say(isFinal ? "play.wrong" : "play.not_yet", { why });
