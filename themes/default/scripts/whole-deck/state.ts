// A whole-deck game as a pure state machine. `deal` makes a state and `move` makes the next one; a move
// that the rules don't allow gives back the same state. Nothing here knows the page or the clock.
import { type Card, type Group, isSet, type Rule, setsOn } from "../games/rule";

export interface Setup {
  rule: Rule;
  deck: Card[];
  /** The cards on the table, unless it has had to grow. */
  size: number;
}

export interface State {
  setup: Setup;
  /** By position, with null where there is no card. */
  table: (Card | null)[];
  undealt: Card[];
  /** How many cards the last move added because there was no set. */
  added: number;
  scores: number[];
  caller: number | null;
  silenced: number[];
  isOver: boolean;
}

/** Moves come back from storage, so any field may hold anything. */
export type Move = { take?: unknown; buzz?: unknown; miss?: unknown } | null;

export const GROWTH = 3;

// Links to deals depend on this sequence, so it must never change. FNV-1a seeds a 32-bit mixer.
function shuffled(deck: Card[], seed: string): Card[] {
  let counter = [...seed].reduce((hash, char) => Math.imul(hash ^ (char.codePointAt(0) ?? 0), 0x01000193), 0x811c9dc5);
  const mix = (bits: number, shift: number, factor: number) => Math.imul(bits ^ (bits >>> shift), factor);
  const cards = [...deck];
  for (let last = cards.length - 1; last > 0; last--) {
    counter = (counter + 0x9e3779b9) | 0;
    const fraction = (mix(mix(mix(counter, 16, 0x85ebca6b), 13, 0xc2b2ae35), 16, 1) >>> 0) / 2 ** 32;
    const other = Math.floor(fraction * (last + 1));
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
  return cards;
}

/** Some set on the table. */
export function findSet({ setup, table }: State): Group | undefined {
  const cards = table.filter((card) => card !== null);
  return setsOn(setup.rule, cards).next().value?.map((index) => table.indexOf(cards[index]));
}

/** Whether some set on the table has all of these positions. */
export function isPartOfSet({ setup, table }: State, group: Group): boolean {
  const cards = table.filter((card) => card !== null);
  return [...setsOn(setup.rule, cards)].some((set) => group.every((position) => set.some((index) => cards[index] === table[position])));
}

/** Fill the `vacant` places up to the usual size, then add a few cards at a time until there is a set. */
function replenished(state: State, vacant: Iterable<number>): State {
  const next = { ...state, table: [...state.table], undealt: [...state.undealt], added: 0 };
  const { table, undealt, setup } = next;
  for (const position of vacant) {
    if (table.filter(Boolean).length < setup.size) table[position] = undealt.shift() ?? null;
  }
  while (undealt.length && !findSet(next)) {
    for (const card of undealt.splice(0, GROWTH)) {
      table[table.includes(null) ? table.indexOf(null) : table.length] = card;
      next.added++;
    }
  }
  while (table.length > setup.size && !table.at(-1)) table.pop();
  return { ...next, isOver: !findSet(next) };
}

export function deal(setup: Setup, seed: string, players: number): State {
  const table = Array<null>(setup.size).fill(null);
  const start = { setup, table, undealt: shuffled(setup.deck, seed), added: 0, isOver: false };
  // Alone, it is always your call.
  return replenished({ ...start, scores: Array<number>(players).fill(0), silenced: [], caller: players === 1 ? 0 : null }, table.keys());
}

function take(state: State, positions: number[]): State {
  const cards = positions.flatMap((position) => (Number.isInteger(position) ? (state.table[position] ?? []) : []));
  if (new Set(cards).size !== positions.length || !isSet(state.setup.rule, cards)) return state;
  const table = state.table.map((card, position) => (positions.includes(position) ? null : card));
  const scores = state.scores.map((score, player) => score + Number(player === state.caller));
  return replenished({ ...state, table, scores, silenced: [], caller: scores.length === 1 ? 0 : null }, positions);
}

function miss(state: State, caller: number): State {
  const silenced = [...state.silenced, caller];
  return { ...state, caller: null, silenced: silenced.length === state.scores.length ? [] : silenced };
}

export function move(state: State, action: Move): State {
  if (state.isOver || !action) return state;
  if (state.caller === null) {
    const caller = [...state.scores.keys()].find((player) => player === action.buzz && !state.silenced.includes(player));
    return caller === undefined ? state : { ...state, caller };
  }
  if (Array.isArray(action.take)) return take(state, action.take as number[]);
  return action.miss && state.scores.length > 1 ? miss(state, state.caller) : state;
}

export const leaders = ({ scores }: State) => [...scores.keys()].filter((player) => scores[player] === Math.max(...scores));
