// The games that this browser keeps, one for each deal. A saved game is its seed and its moves, so whatever
// storage holds replays legally. Only the reader drops a game that is begun and unfinished.
import { isCount } from "../reader/attempt";
import * as storage from "../reader/storage";
import { gameOf, isGame } from "./decks";
import { type Deal, isSame } from "./link";
import { deal, move, type Move, type State } from "./state";

export interface Saved {
  seed: string;
  moves: Move[];
  ms: number;
  hints: number;
  isPaused: boolean;
  // The first release kept none of these.
  /** When it was last opened or played. */
  at?: number;
  isOver?: boolean;
  /** The keys of the hints that have been given on the table as it is, with the latest last. */
  given?: string[];
  /** Whether its cards have been seen in another game. */
  isReplay?: boolean;
  /** Whether its clock has ever paused itself. */
  wasIdle?: boolean;
  /** When the caller's time is up. */
  callEnds?: number;
}

export interface Kept extends Deal {
  /** `MODE/GAME/PLAYERS`, and anything after that. */
  key: string;
  saved: Saved;
}

const GAME_KEY = /^(?:solitaire|together)\/(?<game>[^/]+)\/(?<players>[1-4])(?:\/|$)/;
/** How many games are kept of those that are over. As many again are kept of those that were never begun. */
const SPARE_GAMES = 30;
/** How many seeds are remembered for each deck, to tell a replay by. */
const SEEN_SEEDS = 2000;

export function read(key: string): Saved | null {
  const saved = storage.read(key) as Saved | null;
  if (typeof saved?.seed !== "string" || !Array.isArray(saved.moves)) return null;
  if (![saved.ms, saved.hints, saved.at ?? 0].every(isCount) || !Array.isArray(saved.given ?? [])) return null;
  return { ...saved, isPaused: saved.isPaused === true };
}

/** Replays a game's moves. */
export function stateOf({ game, players, seed, saved }: Kept): State {
  return saved.moves.reduce(move, deal(gameOf(game), seed, players));
}

/** The latest first. */
function keptGames(): Kept[] {
  const games: Kept[] = [];
  for (const key of storage.keys()) {
    const { game, players } = GAME_KEY.exec(key)?.groups ?? {};
    const saved = isGame(game) ? read(key) : null;
    if (saved) games.push({ key, game, players: Number(players), seed: saved.seed, saved });
  }
  const playedAt = (kept: Kept) => kept.saved.at ?? 0;
  return games.sort((a, b) => playedAt(b) - playedAt(a) || a.key.length - b.key.length);
}

export const isBegun = ({ saved }: Kept) => saved.moves.length > 0 || saved.hints > 0;

const isOver = (kept: Kept) => kept.saved.isOver ?? stateOf(kept).isOver;

/** The games of this mode that are begun, and not over. */
export function unfinished(mode: string): Kept[] {
  return keptGames().filter((kept) => kept.key.startsWith(`${mode}/`) && isBegun(kept) && !isOver(kept));
}

export function newGame(seed: string, isReplay: boolean): Saved {
  return { seed, moves: [], ms: 0, hints: 0, isPaused: false, isReplay };
}

function dropSpareGames(games: Kept[]) {
  const finished = games.filter((kept) => kept.saved.isOver === true);
  const untouched = games.filter((kept) => !isBegun(kept));
  for (const spare of [finished, untouched]) {
    for (const { key } of spare.slice(SPARE_GAMES)) storage.erase(key);
  }
}

/** Remembers that a deck was dealt from this seed. Returns whether it had been before. */
function noteSeed(deckId: string, seed: string): boolean {
  const key = `seen/${deckId}`;
  const stored = storage.read(key);
  const seen: unknown[] = Array.isArray(stored) ? stored : [];
  storage.write(key, [...seen, seed].slice(-SEEN_SEEDS));
  return seen.includes(seed);
}

/** The game of this deal, which is new unless one is kept. */
export function gameFor(mode: string, wanted: Deal): Kept {
  const games = keptGames();
  const own = games.find((kept) => isSame(kept, wanted));
  if (own) return own;

  const { game, players, seed } = wanted;
  const { deckId } = gameOf(game);
  // Games with the same cards in the same order give each other away, so none that is open can set a best time.
  const twins = games.filter((kept) => kept.seed === seed && gameOf(kept.game).deckId === deckId);
  for (const { key, saved } of twins) {
    if (!saved.isOver) storage.write(key, { ...saved, isReplay: true });
  }
  dropSpareGames(games);
  const wasSeen = noteSeed(deckId, seed);
  const saved = newGame(seed, wasSeen || twins.length > 0);
  return { ...wanted, key: `${mode}/${game}/${players}/deal/${seed}`, saved };
}
