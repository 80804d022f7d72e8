// A kind is what the reader is asked to do. Each has a twin in generator/puzzles.
import type { Group } from "../games/rule";
import type { Hand, Hint, Setting } from "../method/hint";

export interface Task {
  /** In the order of the page's key. They are worked out from the cards, so no key is shipped to scripts. */
  answers: Group[];
  /** Sets that are accepted, but lead nowhere. */
  decoys?: Group[];
  /** The positions that are part of every pick. */
  given?: Group;
  /** Whether a set that is found leaves the board, until it is put back. */
  setsAside?: boolean;
  /** Whether the reader may cross cards out. */
  allowsCrossing?: boolean;
  /** The hints towards the next answer, each telling more than the one before. */
  hints(found: Group[], hand: Hand): Hint[];
}

export type Kind = (setting: Setting) => Task;

export const has = (groups: Group[], group: Group) => groups.some((other) => other.join() === group.join());
