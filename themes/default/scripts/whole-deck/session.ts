// One game on the table, as solitaire and the game for several players share it: picks, hints, pausing and the
// finish. Every change starts from what is stored, which another tab may have moved on.
import { createBoard, type Owner } from "../board/board";
import { enableFingers } from "../board/fingers";
import { asksForHint, isForGame } from "../board/keyboard";
import { teller } from "../board/status";
import type { Group } from "../games/rule";
import { cardByCard } from "../kinds/hints";
import { say, wording } from "../language";
import { one } from "../page/dom";
import * as storage from "../reader/storage";
import type { DeckGame } from "./decks";
import { blank, type Kept, read, type Saved, stateOf } from "./saved";
import { findSet, move, type Move, type State } from "./state";
import { createTable } from "./table";

export interface Mode extends Pick<Owner, "keyMode" | "onMiss"> {
  opening(): string;
  praise(player: number): string;
  result(): string;
  /** Brings what only this mode keeps up to date, before every change. */
  onChange?(saved: Saved): void;
  /** `isNew` for a game that has just been put on the table. */
  onShow(isNew: boolean): void;
  onKey?(event: KeyboardEvent): boolean;
}

const DOUBLE_TAP = 700; // ms

export function createSession(kept: Kept, mode: Mode) {
  const [page, element, finish, status] = [".whole-deck", ".whole-deck .board", ".finish", ".status"].map((selector) => one(selector));
  const listening = new AbortController();
  const { signal } = listening;
  const tell = teller(status);
  const game = () => state.setup as DeckGame;
  const isLive = () => !state.isOver && !saved.isPaused;
  let { saved } = kept;
  let state: State = stateOf(kept);
  let hinted = 0;
  element.replaceChildren();
  const table = createTable(element, () => board.show(), signal);
  const board = createBoard(element, { ...mode, game, grid: table.grid, mayPick, onPicks, onSet }, signal);

  /** Returns whether another tab had played on. */
  function catchUp(): boolean {
    const before = saved;
    saved = read(kept.key) ?? saved;
    const hasMoved = JSON.stringify(saved.moves) !== JSON.stringify(before.moves);
    if (hasMoved) [state, hinted] = [{ ...stateOf({ ...kept, saved }), setup: state.setup }, 0];
    if (hasMoved || saved.isPaused !== before.isPaused) begin(!saved.moves.length);
    return hasMoved;
  }

  /** A change that was meant for a table which has gone is dropped. */
  function change(how?: (its: Saved) => void): boolean {
    if (catchUp()) return false;
    if (!state.isOver) mode.onChange?.(saved);
    how?.(saved);
    storage.write(kept.key, { ...saved, isOver: state.isOver });
    return true;
  }

  /** Returns whether the move was made. */
  function play(action: Move, also?: Partial<Saved>): boolean {
    const next = isLive() ? move(state, action) : state;
    const record = (its: Saved) => ((state = next), Object.assign(its, also, { moves: [...its.moves, action], at: Date.now() }));
    if (next === state || !change(record)) return false;
    if (action?.take) hinted = 0;
    page.classList.add("under-way");
    show();
    if (state.isOver) end();
    return true;
  }

  function end() {
    finish.focus();
    finish.classList.add("arriving");
    setTimeout(() => finish.classList.remove("arriving"), DOUBLE_TAP);
  }

  /** A tap that comes too late leaves the verdict on the call. */
  function mayPick() {
    if (saved.isPaused) pause();
    else if (isLive() && state.caller === null) {
      if (!status.matches(".bad")) tell(say("table.buzz_first"));
    } else return isLive();
    return false;
  }

  function onPicks(count: number, isRetreat: boolean) {
    one<HTMLButtonElement>(".clear").disabled = !count;
    if (isRetreat) tell(mode.opening());
  }

  function onSet(group: Group) {
    const before = state;
    if (!play({ take: group }) || state.isOver) return;
    const fresh = board.places().filter((_, position) => state.table[position] && state.table[position] !== before.table[position]);
    tell([mode.praise(before.caller ?? 0), state.added ? say("table.added", { n: state.added }) : ""].join(" ").trim(), "good");
    one(".dealt").textContent = fresh.map((card) => card.getAttribute("aria-label")).join("; ");
  }

  function show(isNew = false) {
    finish.hidden = !state.isOver;
    page.classList.toggle("paused", saved.isPaused);
    page.classList.toggle("done", state.isOver);
    table.show(state, game());
    board.clear();
    onPicks(0, false);
    board.mark(findSet(state)?.slice(0, hinted) ?? []);
    element.dataset.state = state.isOver ? "solved" : "playing";
    element.setAttribute("aria-hidden", String(saved.isPaused));
    for (const card of element.querySelectorAll("button")) card.tabIndex = saved.isPaused ? -1 : 0;
    one(".left").textContent = say("table.left", { n: state.undealt.length });
    one(".pause").setAttribute("aria-label", say(saved.isPaused ? "table.resume" : "table.pause"));
    one<HTMLButtonElement>(".pause").disabled = state.isOver;
    one<HTMLButtonElement>(".hint").disabled = !isLive();
    mode.onShow(isNew);
    if (state.isOver) tell((one(".result").textContent = mode.result()), "good");
  }

  function begin(isNew: boolean) {
    tell(saved.isPaused ? say("table.paused") : mode.opening());
    one(".dealt").textContent = "";
    show(isNew);
  }

  function hint() {
    const set = findSet(state);
    if (one<HTMLButtonElement>(".hint").disabled || !set) return;
    if (hinted < set.length && !change((its) => ([hinted, its.hints] = [hinted + 1, its.hints + 1]))) return;
    board.mark(set.slice(0, hinted));
    tell(cardByCard(set, wording)[hinted - 1].text);
  }

  function pause() {
    change((its) => (its.isPaused = !its.isPaused));
    begin(false);
  }

  function again() {
    storage.write(kept.key, (saved = { ...blank(kept.seed, true), at: Date.now() }));
    state = stateOf({ ...kept, saved });
    begin(true);
    one("button", element).focus();
  }

  function onKey(event: KeyboardEvent) {
    if (!isForGame(event) || mode.onKey?.(event)) return;
    if (asksForHint(event)) hint();
    else board.press(event);
  }

  function start() {
    page.classList.remove("under-way");
    begin(true);
    change((its) => (its.at = Date.now()));
    for (const [name, act] of Object.entries({ hint, pause, again, clear: board.giveUp })) one(`.${name}`).addEventListener("click", act, { signal });
    for (const tools of [one(".bar"), one(".report")]) enableFingers(tools, signal);
    document.addEventListener("keydown", onKey, { signal });
    storage.follow(catchUp, signal);
  }

  return { start, play, tell, change, signal, saved: () => saved, state: () => state, close: () => listening.abort() };
}

export type Session = ReturnType<typeof createSession>;
