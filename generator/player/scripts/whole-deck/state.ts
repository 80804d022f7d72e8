// A whole-deck game as a pure state machine. `deal` makes a state and `move` makes the next one; a move
// that the rules don't allow gives back the same state. Nothing here knows the page or the clock.
import { hashOf } from "../games/hash";
import { type Card, type Group, isSet, type Rule, setsOn } from "../games/rule";

interface Setup {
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

/** How many cards are added at a time to a table with no set. */
export const GROWTH = 3;
const COUNTER_STEP = 0x9e3779b9;

/** Scrambles a counter into a fraction below 1, with MurmurHash3's final mix. */
function fractionOf(counter: number): number {
  let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  bits ^= bits >>> 16;
  return (bits >>> 0) / 2 ** 32;
}

/** Links to deals depend on this sequence, so it must never change. */
function shuffled(deck: Card[], seed: string): Card[] {
  const cards = [...deck];
  let counter = hashOf(seed);
  for (let last = cards.length - 1; last > 0; last--) {
    counter = (counter + COUNTER_STEP) | 0;
    const other = Math.floor(fractionOf(counter) * (last + 1));
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
  return cards;
}

/** The sets on the table, by their positions there. */
export function* setsOnTable({ setup, table }: State): Generator<Group, undefined> {
  const cards = table.filter((card) => card !== null);
  for (const set of setsOn(setup.rule, cards)) yield set.map((index) => table.indexOf(cards[index]));
}

/** Some set on the table. */
export function findSet(state: State): Group | undefined {
  return setsOnTable(state).next().value;
}

/** Whether some set on the table has all of these positions. */
export function isPartOfSet(state: State, group: Group): boolean {
  for (const set of setsOnTable(state)) {
    if (group.every((position) => set.includes(position))) return true;
  }
  return false;
}

/** Fills the `vacant` places up to the usual size, then adds a few cards at a time until there is a set. */
function replenished(state: State, vacant: Iterable<number>): State {
  const next = { ...state, table: [...state.table], undealt: [...state.undealt], added: 0 };
  const { table, undealt, setup } = next;
  for (const position of vacant) {
    if (table.filter(Boolean).length < setup.size) table[position] = undealt.shift() ?? null;
  }
  while (undealt.length && !findSet(next)) {
    for (const card of undealt.splice(0, GROWTH)) {
      if (table.includes(null)) table[table.indexOf(null)] = card;
      else table.push(card);
      next.added++;
    }
  }
  while (table.length > setup.size && !table.at(-1)) table.pop();
  return { ...next, isOver: !findSet(next) };
}

/** A lone player is always the caller, and never has to buzz. */
const firstCaller = (players: number) => (players === 1 ? 0 : null);

export function deal(setup: Setup, seed: string, players: number): State {
  const empty: State = {
    setup,
    table: Array<null>(setup.size).fill(null),
    undealt: shuffled(setup.deck, seed),
    added: 0,
    scores: Array<number>(players).fill(0),
    caller: firstCaller(players),
    silenced: [],
    isOver: false,
  };
  return replenished(empty, empty.table.keys());
}

function take(state: State, positions: number[]): State {
  const cards = positions.filter(Number.isInteger).flatMap((position) => state.table[position] ?? []);
  if (new Set(cards).size !== positions.length || !isSet(state.setup.rule, cards)) return state;
  const table = state.table.map((card, position) => (positions.includes(position) ? null : card));
  const scores = state.scores.map((score, player) => (player === state.caller ? score + 1 : score));
  return replenished({ ...state, table, scores, silenced: [], caller: firstCaller(scores.length) }, positions);
}

/** A player who misses can't call again until a set is taken, or everyone has missed. */
function miss(state: State, caller: number): State {
  const silenced = [...state.silenced, caller];
  return { ...state, caller: null, silenced: silenced.length === state.scores.length ? [] : silenced };
}

export function move(state: State, action: Move): State {
  if (state.isOver || !action) return state;
  if (state.caller === null) {
    const mayCall = [...state.scores.keys()].filter((player) => !state.silenced.includes(player));
    const caller = mayCall.find((player) => player === action.buzz);
    return caller === undefined ? state : { ...state, caller };
  }
  if (Array.isArray(action.take)) return take(state, action.take as number[]);
  const hasRivals = state.scores.length > 1;
  return action.miss && hasRivals ? miss(state, state.caller) : state;
}

export const leaders = ({ scores }: State) =>
  [...scores.keys()].filter((player) => scores[player] === Math.max(...scores));
