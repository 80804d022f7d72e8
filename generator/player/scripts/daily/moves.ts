// The rules of playing one puzzle, as pure functions: each move takes an attempt, and gives the next one.
// Nothing here knows the page, the clock or the browser's storage.
import { type Group, letters } from "../games/rule";
import { has, type Task } from "../kinds/kind";
import { EMPTY_HAND, type Hand, type Hint, nextOf } from "../method/hint";
import { type Attempt, FOUND, HINT, isCount, MISS, noting } from "../reader/attempt";

/** The sets that have been found, in that order. A stored name that is no set of this board counts for nothing. */
export function foundSets(task: Task, attempt: Attempt): Group[] {
  const sets = [...task.answers, ...(task.decoys ?? [])];
  const names = [...new Set(attempt.found)];
  return names.flatMap((name) => sets.filter((set) => letters(set) === name));
}

/** How many answers are still to be found. */
export function answersLeft(task: Task, attempt: Attempt): number {
  const found = foundSets(task, attempt);
  return task.answers.filter((set) => !has(found, set)).length;
}

/** The set that has taken this card off the board, in a task whose sets do. */
export function setHolding(task: Task, attempt: Attempt, position: number): Group | undefined {
  if (!task.setsAside) return undefined;
  return foundSets(task, attempt).find((set) => set.includes(position));
}

/** The first set that was taken and leads nowhere. While there is one, the puzzle can't be finished. */
export function decoyTaken(task: Task, attempt: Attempt): Group | undefined {
  return foundSets(task, attempt).find((set) => !has(task.answers, set));
}

/** No hint rules out a choice that the reader has tried. */
function hintsFor(task: Task, attempt: Attempt, hand: Hand): Hint[] {
  const tried = attempt.tried ?? [];
  const hints = task.hints(foundSets(task, attempt), hand);
  return hints.filter(({ rulesOut }) => rulesOut === undefined || !tried.includes(rulesOut));
}

function keysGiven(task: Task, attempt: Attempt): string[] {
  if (attempt.given) return attempt.given;
  if (attempt.shown === 0) return [];
  const hints = hintsFor(task, attempt, EMPTY_HAND).slice(0, attempt.shown);
  return hints.map(({ key }) => key);
}

/** The hints that were given, with the latest last. One that no longer holds leaves a gap. */
function hintsGiven(task: Task, attempt: Attempt): (Hint | undefined)[] {
  const keys = keysGiven(task, attempt);
  if (keys.length === 0) return [];
  const held = (attempt.held ?? []).filter(isCount);
  const hints = [{ held, crossed: attempt.crossed ?? [] }, EMPTY_HAND].flatMap((hand) => hintsFor(task, attempt, hand));
  return keys.map((key) => hints.find((hint) => hint.key === key));
}

/** The latest hint, unless the reader has since found what it led to. */
export const currentHint = (task: Task, attempt: Attempt) => hintsGiven(task, attempt).at(-1);

/** The cards that hints have tied together. */
export const tiesGiven = (task: Task, attempt: Attempt) =>
  hintsGiven(task, attempt).flatMap((hint) => (hint?.ties ? [hint.ties] : []));

/** The choices that are known to be wrong, by trying them or from a hint. */
export function ruledOut(task: Task, attempt: Attempt): Group {
  const byHints = hintsGiven(task, attempt).flatMap((hint) => hint?.rulesOut ?? []);
  return [...(attempt.tried ?? []), ...byHints];
}

/** A wrong pick. Among choices, each one counts once at most, and not after a hint has ruled it out. */
export function miss(task: Task, attempt: Attempt, group: Group): Attempt {
  if (!task.given) return noting(attempt, MISS);
  const choice = group[task.given.length];
  if (ruledOut(task, attempt).includes(choice)) return attempt;
  return noting({ ...attempt, tried: [...(attempt.tried ?? []), choice] }, MISS);
}

/** Changes the sets that are found. The last answer ends the game. */
function withFound(task: Task, attempt: Attempt, found: string[]): Attempt {
  const next = { ...attempt, found, shown: 0, given: keysGiven(task, attempt) };
  if (answersLeft(task, next) > 0) return next;
  if (next.state === "revealed") return { ...next, isFinished: true };
  return { ...next, state: "solved" };
}

const splitsOf = ({ splits }: Attempt) => (Array.isArray(splits) ? splits : []);

/** A decoy is accepted, but leaves no mark in the trail. */
export function takeSet(task: Task, attempt: Attempt, set: Group): Attempt {
  const splits = [...splitsOf(attempt), attempt.ms];
  const next = withFound(task, { ...attempt, splits }, [...attempt.found, letters(set)]);
  return has(task.answers, set) ? noting(next, FOUND) : next;
}

/** An answer that is put back takes its mark out of the trail, so that finding it again doesn't count twice. */
export function putBack(task: Task, attempt: Attempt, set: Group): Attempt {
  if (!attempt.found.includes(letters(set))) return attempt;
  const others = attempt.found.filter((name) => name !== letters(set));
  const splits = splitsOf(attempt).filter((_, index) => attempt.found[index] !== letters(set));
  const next = withFound(task, { ...attempt, splits }, others);
  if (next.trail === undefined || !has(task.answers, set)) return next;
  const lastFind = new RegExp(`${FOUND}(?!.*${FOUND})`);
  return { ...next, trail: next.trail.replace(lastFind, "") };
}

/** The next hint for a reader who holds these cards. One that was given before costs nothing. */
export function takeHint(task: Task, attempt: Attempt, held: Group = []): Attempt {
  const given = keysGiven(task, attempt);
  const crossed = attempt.crossed ?? [];
  const hint = nextOf(hintsFor(task, attempt, { held, crossed }), given);
  if (!hint) return attempt;
  const others = given.filter((key) => key !== hint.key);
  const next = { ...attempt, shown: 0, given: [...others, hint.key], held };
  if (hint.crossesOut) next.crossed = [...new Set([...crossed, ...hint.crossesOut])];
  return given.includes(hint.key) ? next : noting({ ...next, hints: attempt.hints + 1 }, HINT);
}

/** Crosses a card out, or brings it back. */
export function cross(attempt: Attempt, position: number): Attempt {
  const crossed = attempt.crossed ?? [];
  const others = crossed.filter((each) => each !== position);
  return { ...attempt, crossed: crossed.includes(position) ? others : [...others, position] };
}
