// What solitaire and the game for several players share: the table, hints, pausing, and a game that
// survives a reload. A saved game is its deal and its moves, so whatever storage holds replays legally.
import { createBoard } from "../board/board";
import { asksForHint, isForGame } from "../board/keyboard";
import { teller } from "../board/status";
import { all, one } from "../page/dom";
import type { Group } from "../games/rule";
import { cardByCard } from "../kinds/hints";
import { say, wording } from "../language";
import * as storage from "../reader/storage";
import { type DeckGame, gameOf, isGame } from "./decks";
import { deal, findSet, move, type Move, type State } from "./state";
import { createTable } from "./table";

export interface Saved {
  seed: string;
  moves: Move[];
  ms: number;
  hints: number;
  isPaused: boolean;
}

export interface Mode {
  name: string;
  keyMode?: string;
  players(): number;
  praise(player: number): string;
  onBegin(saved: Saved, state: State): void;
  onShow(saved: Saved, state: State): void;
  onMiss(why: string, isFinal: boolean): void;
  onLink?(link: URLSearchParams): void;
  onKey?(event: KeyboardEvent): boolean;
}

export function createSession(mode: Mode) {
  const element = one(".whole-deck .board");
  const picker = one<HTMLSelectElement>("[name=game]");
  const table = createTable(element);
  let game: DeckGame, saved: Saved, state: State;
  let hinted = 0;

  const tell = teller(one(".status"));
  const keyFor = () => `${mode.name}/${picker.value}/${mode.players()}`;
  const save = () => storage.write(keyFor(), saved);
  const isLive = () => !state.isOver && !saved.isPaused;
  const board = createBoard(element, { game: () => game, rows: table.rows, keyMode: mode.keyMode, mayPick, onSet, onMiss: mode.onMiss });

  function mayPick() {
    if (isLive() && state.caller === null) tell(say("table.buzz_first"));
    return isLive() && state.caller !== null;
  }

  function onSet(group: Group) {
    const before = state;
    play({ take: group });
    const fresh = board.places().filter((_, position) => state.table[position] && state.table[position] !== before.table[position]);
    const news = [mode.praise(before.caller ?? 0), state.added ? say("table.added", { n: state.added }) : ""];
    if (!state.isOver) tell(news.join(" ").trim(), "good");
    one(".dealt").textContent = fresh.map((card) => card.getAttribute("aria-label")).join("; ");
  }

  function show() {
    table.show(state, game);
    board.clear();
    board.mark(findSet(state)?.slice(0, hinted) ?? []);
    element.dataset.state = state.isOver ? "solved" : "playing";
    one(".whole-deck").classList.toggle("paused", saved.isPaused);
    element.inert = saved.isPaused;
    one(".left").textContent = say("table.left", { n: state.undealt.length });
    Object.assign(one(".pause"), { textContent: say(saved.isPaused ? "table.resume" : "table.pause"), disabled: state.isOver });
    one<HTMLButtonElement>(".hint").disabled = !isLive();
    one(".whole-deck .finish").hidden = !state.isOver;
    mode.onShow(saved, state);
    save();
  }

  /** Returns whether the move was allowed. */
  function play(action: Move): boolean {
    const next = isLive() ? move(state, action) : state;
    if (next === state) return false;
    state = next;
    saved.moves.push(action);
    if (action?.take) hinted = 0;
    show();
    if (state.isOver) one(".whole-deck .finish").focus();
    return true;
  }

  function stored(key = keyFor()): Saved | null {
    const found = storage.read(key) as Saved | null;
    const isSound = typeof found?.seed === "string" && Array.isArray(found.moves) && [found.ms, found.hints].every(Number.isSafeInteger);
    return isSound ? { ...found, isPaused: found.isPaused === true } : null;
  }

  function begin(from: Partial<Saved> | null) {
    const seed = from?.seed ?? Math.random().toString(36).slice(2, 10);
    game = gameOf(picker.value);
    saved = { moves: [], ms: 0, hints: 0, isPaused: false, ...from, seed };
    state = saved.moves.reduce(move, deal(game, seed, mode.players()));
    hinted = 0;
    storage.write(`${mode.name}/level`, game.id);
    const players = mode.players() > 1 ? `&players=${mode.players()}` : "";
    history.replaceState(null, "", `#level=${game.id}&deal=${encodeURIComponent(seed)}${players}`);
    one<HTMLTextAreaElement>(".link textarea").value = location.href;
    tell(say(saved.isPaused ? "table.paused" : mode.players() > 1 ? "table.begin_together" : "table.begin_solitaire"));
    one(".dealt").textContent = "";
    mode.onBegin(saved, state);
    show();
  }

  /** A link starts its deal afresh, unless that very game is under way here or has just been reloaded. */
  function followLink(isReload: boolean) {
    const link = new URLSearchParams(location.hash.slice(1));
    picker.value = [link.get("level"), storage.read(`${mode.name}/level`)].find(isGame) ?? picker.options[0].value;
    mode.onLink?.(link);
    const seed = link.get("deal");
    const [own, aside] = [stored(), stored(`${keyFor()}/aside`)];
    // The game that a link displaces is put aside, so that going back finds it.
    if (seed && own?.moves.length && seed !== own.seed) storage.write(`${keyFor()}/aside`, own);
    begin(seed ? ([own, aside].find((each) => each?.seed === seed) ?? { seed }) : own);
    if (state.isOver && !isReload) begin(seed ? { seed } : null);
  }

  function hint() {
    const set = findSet(state);
    if (!isLive() || !set) return;
    if (hinted < set.length) [hinted, saved.hints] = [hinted + 1, saved.hints + 1];
    board.mark(set.slice(0, hinted));
    tell(cardByCard(set, wording)[hinted - 1].text);
    save();
  }

  const showWholeTable = () => one(".whole-deck").scrollIntoView({ block: "nearest" });

  function start() {
    followLink((performance.getEntriesByType("navigation") as PerformanceNavigationTiming[]).at(0)?.type === "reload");
    showWholeTable();
    window.addEventListener("hashchange", () => location.hash.includes("deal=") && followLink(false));
    for (const select of all(".whole-deck select")) {
      select.addEventListener("change", () => {
        const keepsDeal = select !== picker && !saved.moves.length;
        begin(keepsDeal && !stored()?.moves.length ? { seed: saved.seed } : stored());
      });
    }
    one(".hint").addEventListener("click", hint);
    one(".pause").addEventListener("click", () => {
      saved.isPaused = !saved.isPaused;
      tell(saved.isPaused ? say("table.paused") : "");
      show();
    });
    for (const button of all("[data-deal]")) {
      button.addEventListener("click", () => {
        begin(button.dataset.deal === "again" ? { seed: saved.seed } : null);
        window.scrollTo(0, 0);
        showWholeTable();
        one("button", element).focus({ preventScroll: true });
      });
    }
    document.addEventListener("keydown", (event) => {
      if (!isForGame(event) || mode.onKey?.(event)) return;
      if (asksForHint(event)) hint();
      else board.press(event);
    });
    if (location.protocol !== "file:" && "serviceWorker" in navigator) navigator.serviceWorker.register("../offline.js").catch(() => undefined);
  }

  return { start, play, tell, save, gameId: () => game.id };
}
