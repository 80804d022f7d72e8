// Which sets take a reader longest. Nothing here knows the page or the browser's storage.
import { letter } from "../games/rule";
import { traitOf } from "../games/trait";
import { type Attempt, secondsBySet } from "../reader/attempt";
import { median } from "../reader/times";

export interface Slowest {
  trait: number;
  /** The usual seconds for such a set, and for any other. */
  seconds: number;
  others: number;
}

// Less than this would be noise.
const FEWEST_PUZZLES = 5;
const FEWEST_SETS = 6; // of the slow sort, and of the others
const CLEARLY_SLOWER = 1.3;
const LEAST_GAP = 3; // seconds

function timedSets(attempt: Attempt, isAnySize: boolean) {
  const board = attempt.board.split(" ");
  return secondsBySet(attempt).flatMap((seconds, index) => {
    const letters = String(attempt.found[index]).split(" ");
    const cards = board.filter((_, position) => letters.includes(letter(position)));
    return cards.length ? [{ seconds, trait: traitOf(cards, isAnySize) }] : [];
  });
}

/** The trait whose sets take longest. There is none where the times are too few or too close. */
export function slowestSets(attempts: Attempt[], isAnySize: boolean): Slowest | undefined {
  const puzzles = attempts.map((attempt) => timedSets(attempt, isAnySize)).filter((sets) => sets.length > 0);
  if (puzzles.length < FEWEST_PUZZLES) return undefined;
  const sets = puzzles.flat();
  const candidates: Slowest[] = [];
  for (const trait of new Set(sets.map((set) => set.trait))) {
    const own = sets.filter((set) => set.trait === trait).map((set) => set.seconds);
    const rest = sets.filter((set) => set.trait !== trait).map((set) => set.seconds);
    if (Math.min(own.length, rest.length) < FEWEST_SETS) continue;
    candidates.push({ trait, seconds: median(own), others: median(rest) });
  }
  const slowest = candidates.sort((a, b) => b.seconds - a.seconds).at(0);
  if (!slowest) return undefined;
  const isClear = slowest.seconds >= Math.max(CLEARLY_SLOWER * slowest.others, slowest.others + LEAST_GAP);
  return isClear ? slowest : undefined;
}
