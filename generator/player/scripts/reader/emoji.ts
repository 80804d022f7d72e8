// An attempt as a row of emoji, which tells how it went and nothing about the cards.
import { type Attempt, FOUND, HINT, LOOK, MISS, secondsBySet } from "./attempt";

// The most seconds that a quick set and a steady one take.
const QUICK = 15;
const STEADY = 45;
/** More of one emoji in a row than this are given as a count. */
const LONGEST_RUN = 6;
/** No more hints than this are shown for an attempt without a trail. */
const MOST_HINTS = 99;
const EMOJI: Record<string, string> = { [MISS]: "❌", [HINT]: "💡", [LOOK]: "👀" };
const IDLE = "💤";

function squareFor(seconds = 0): string {
  if (seconds <= QUICK) return "🟩";
  return seconds <= STEADY ? "🟨" : "🟧";
}

function shortened(run: string, emoji: string): string {
  const { length } = [...run];
  return length > LONGEST_RUN ? `${emoji}×${length} ` : run;
}

export function emojiOf(attempt: Attempt): string {
  const { trail, hints, found } = attempt;
  const events = trail ?? HINT.repeat(Math.min(hints, MOST_HINTS)) + FOUND.repeat(found.length);
  const seconds = secondsBySet(attempt);
  const row = [...events].map((event) => (event === FOUND ? squareFor(seconds.shift()) : EMOJI[event]));
  const runOfOneEmoji = /(.)\1*/gu;
  const short = row.join("").replace(runOfOneEmoji, shortened).trim();
  return attempt.wasIdle ? short + IDLE : short;
}
