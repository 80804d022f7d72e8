// The games that this browser keeps, one for each deal. A saved game is its seed and its moves, so whatever
// storage holds replays legally. No game that is begun and unfinished is ever dropped.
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
  /** Whether its cards have been seen in another game. */
  isReplay?: boolean;
  /** When the caller's time is up. */
  callEnds?: number;
}

export interface Kept extends Deal {
  /** `MODE/GAME/PLAYERS`, and anything after that. */
  key: string;
  saved: Saved;
}

const [SPARE_GAMES, SEEN_SEEDS] = [30, 2000];

export function read(key: string): Saved | null {
  const saved = storage.read(key) as Saved | null;
  const isSound = typeof saved?.seed === "string" && Array.isArray(saved.moves) && [saved.ms, saved.hints, saved.at ?? 0].every(isCount);
  return isSound ? { ...saved, isPaused: saved.isPaused === true } : null;
}

export const stateOf = ({ game, players, seed, saved }: Kept): State => saved.moves.reduce(move, deal(gameOf(game), seed, players));

/** The latest first. */
function keptGames(): Kept[] {
  const games = storage.keys().flatMap((key) => {
    const [, game, players] = /^(?:solitaire|together)\/([^/]+)\/([1-4])(?:\/|$)/.exec(key) ?? [];
    const saved = isGame(game) && read(key);
    return saved ? { key, game, players: Number(players), seed: saved.seed, saved } : [];
  });
  return games.sort((a, b) => (b.saved.at ?? 0) - (a.saved.at ?? 0) || a.key.length - b.key.length);
}

export const isBegun = ({ saved }: Kept) => saved.moves.length + saved.hints > 0;

/** Those that are begun come first. */
export function unfinished(mode: string): Kept[] {
  const games = keptGames().filter((kept) => kept.key.startsWith(`${mode}/`) && !(kept.saved.isOver ?? stateOf(kept).isOver));
  return games.sort((a, b) => Number(isBegun(b)) - Number(isBegun(a)));
}

export const blank = (seed: string, isReplay: boolean): Saved => ({ seed, moves: [], ms: 0, hints: 0, isPaused: false, isReplay });

/** The game of this deal, which is new unless one is kept. */
export function gameFor(mode: string, wanted: Deal): Kept {
  const { game, players, seed } = wanted;
  const [games, { deckId }] = [keptGames(), gameOf(game)];
  const own = games.find((kept) => isSame(kept, wanted));
  if (own) return own;
  const twins = games.filter((kept) => kept.seed === seed && gameOf(kept.game).deckId === deckId);
  for (const { key, saved } of twins) storage.write(key, { ...saved, isReplay: saved.isReplay === true || !saved.isOver });
  for (const { key } of games.filter((kept) => kept.saved.isOver === true || !isBegun(kept)).slice(SPARE_GAMES)) storage.erase(key);
  const seen = [storage.read(`seen/${deckId}`) ?? []].flat();
  storage.write(`seen/${deckId}`, [...seen, seed].slice(-SEEN_SEEDS));
  return { ...wanted, key: `${mode}/${game}/${players}/deal/${seed}`, saved: blank(seed, twins.length > 0 || seen.includes(seed)) };
}
