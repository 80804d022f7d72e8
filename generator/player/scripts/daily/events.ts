// The two events by which a publisher can count plays. docs/playing.md promises their names and details.
import { type Attempt, isOver, missesOf, wholeSeconds } from "../reader/attempt";
import type { Puzzle } from "./puzzle";

const START = "setpress:start";
const FINISH = "setpress:finish";
export const EVENTS = [START, FINISH];
/** For our own scripts, whenever a finish is put on the page. */
export const DONE = "setpress:done";

/** Raises the events of one move, given the attempt `before` and `after` that move. */
export function raiseEvents(article: HTMLElement, puzzle: Puzzle, before: Attempt, after: Attempt): void {
  const { series = null, date = null, game, kind, level = null } = puzzle;

  function raise(type: string, more = {}) {
    const detail = { series, date, game, kind, level, ...more };
    article.dispatchEvent(new CustomEvent(type, { bubbles: true, detail }));
  }

  if (!before.at && after.at) raise(START);
  if (isOver(after) && !isOver(before)) {
    const wrong = missesOf(after) ?? null;
    const looked = after.state === "revealed";
    raise(FINISH, { seconds: wholeSeconds(after.ms), hints: after.hints, wrong, looked });
  }
}
