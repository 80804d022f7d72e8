// A friend's time to beat, which a puzzle's address carries as `beat=136`, in seconds.
// If the friend had help, it says `helped=1&beat=136`, so that both sides judge the two results alike.
import { say } from "../language";
import { duration } from "../language/wording";
import { type Attempt, hadHelp, wholeSeconds } from "../reader/attempt";

interface Challenge {
  seconds: number;
  isHelped: boolean;
}

const BEAT = /[#&]beat=(?<seconds>\d{1,5})(?!\d)/;
const HELPED = /[#&]helped=1/;

const asTime = (seconds: number) => duration(seconds * 1000);

/** The flag comes first, so that a link which is cut short can't lose just that. */
const asFragment = ({ seconds, isHelped }: Challenge) => `${isHelped ? "helped=1&" : ""}beat=${seconds}`;

/** A page that follows its series may have moved on from the puzzle that the time was for. */
function challengeFor(element: HTMLElement): Challenge | undefined {
  const seconds = Number(BEAT.exec(location.hash)?.groups?.seconds ?? 0);
  if (!seconds || element.closest(".latest")) return undefined;
  return { seconds, isHelped: HELPED.test(location.hash) };
}

/** Has a link to this puzzle's answers, or back from them, carry the time to beat. */
export function passChallengeOn(link: HTMLAnchorElement): void {
  const challenge = challengeFor(link);
  link.hash = challenge ? asFragment(challenge) : "";
}

/** What to tell a reader who is still playing, if anything. */
export function invitation(article: HTMLElement): string {
  const challenge = challengeFor(article);
  if (!challenge) return "";
  const key = challenge.isHelped ? "finish.invitation_helped" : "finish.invitation";
  return say(key, { time: asTime(challenge.seconds) });
}

/** How a finished attempt compares, if there is a time to beat. With help on either side, nobody wins. */
export function comparison(article: HTMLElement, attempt: Attempt): string {
  const challenge = challengeFor(article);
  if (!challenge) return "";
  const lead = challenge.seconds - secondsOf(attempt);
  const blanks = { time: asTime(challenge.seconds), gap: asTime(Math.abs(lead)) };
  if (challenge.isHelped) return say("finish.their_time_helped", blanks);
  if (attempt.state === "revealed" || hadHelp(attempt)) return say("finish.you_were_helped", blanks);
  if (attempt.wasIdle) return say("finish.their_time", blanks);
  if (lead === 0) return say("finish.tied", blanks);
  return say(lead > 0 ? "finish.won" : "finish.lost", blanks);
}

const secondsOf = (attempt: Attempt) => Math.max(1, wholeSeconds(attempt.ms));

/** A time from a clock that paused itself says too little to be a challenge. */
export const canChallenge = (attempt: Attempt) => attempt.state === "solved" && !attempt.wasIdle;

export function challengeText(puzzle: string, link: string, attempt: Attempt): string {
  const isHelped = hadHelp(attempt);
  const words = say(isHelped ? "finish.dare_helped" : "finish.dare", { puzzle, time: duration(attempt.ms) });
  const joint = link.includes("#") ? "&" : "#";
  return `${words}\n${link}${joint}${asFragment({ seconds: secondsOf(attempt), isHelped })}`;
}
