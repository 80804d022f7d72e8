// A friend's time to beat, which a puzzle's address carries as `beat=136`, in seconds.
import { say } from "../language";
import { duration } from "../language/wording";
import { type Attempt, wasHelped, wholeSeconds } from "../reader/attempt";

const BEAT = /[#&]beat=(\d{1,5})(?!\d)/;

const asTime = (seconds: number) => duration(seconds * 1000);

/** A page that follows its series may have moved on from the puzzle that the time was for. */
function timeToBeat(article: HTMLElement): number {
  return article.closest(".latest") ? 0 : Number(BEAT.exec(location.hash)?.[1] ?? 0);
}

/** What to tell a reader who is still playing, if anything. */
export function invitation(article: HTMLElement): string {
  const beat = timeToBeat(article);
  return beat ? say("finish.invitation", { time: asTime(beat) }) : "";
}

/** How a finished attempt compares, if there is a time to beat. One that had help neither wins nor loses. */
export function comparison(article: HTMLElement, attempt: Attempt): string {
  const beat = timeToBeat(article);
  if (!beat) return "";
  const lead = beat - wholeSeconds(attempt.ms);
  const blanks = { time: asTime(beat), gap: asTime(Math.abs(lead)) };
  if (attempt.state !== "solved" || wasHelped(attempt)) return say("finish.their_time", blanks);
  if (lead === 0) return say("finish.tied", blanks);
  return say(lead > 0 ? "finish.won" : "finish.lost", blanks);
}

export function withTimeToBeat(link: string, attempt: Attempt): string {
  const seconds = Math.max(1, wholeSeconds(attempt.ms));
  return `${link}${link.includes("#") ? "&" : "#"}beat=${seconds}`;
}
