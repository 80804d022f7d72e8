// One game on the table, as solitaire and the game for several players share it: picks, hints, pausing and the
// finish. Every change starts from what is stored, which another tab may have moved on.
import { createBoard, type Owner } from "../board/board";
import { ignoreTapsOn } from "../board/echo";
import { enableFingers } from "../board/fingers";
import { asksForHint, isForGame } from "../board/keyboard";
import { setPicture } from "../board/set-picture";
import { leftOverText, teller } from "../board/status";
import type { Group } from "../games/rule";
import { say } from "../language";
import { nextOf } from "../method/hint";
import { datum, one } from "../page/dom";
import * as storage from "../reader/storage";
import type { DeckGame } from "./decks";
import { hintsOn } from "./hints";
import { type Kept, newGame, read, type Saved, stateOf } from "./saved";
import { move, type Move, type State } from "./state";
import { createTable } from "./table";

interface Mode extends Pick<Owner, "keyMode" | "onMiss"> {
  opening(): string;
  praise(player: number): string;
  result(): string;
  /** Brings what only this mode keeps up to date, before every change. */
  onChange?(saved: Saved): void;
  /** `isNew` for a game that has just been put on the table. */
  onShow(isNew: boolean): void;
  onKey?(event: KeyboardEvent): boolean;
}

export function createSession(kept: Kept, mode: Mode) {
  const page = one(".whole-deck");
  const element = one(".board", page);
  const finish = one(".finish");
  const status = one(".status");
  const listening = new AbortController();
  const { signal } = listening;
  const tell = teller(status, element);
  const game = () => state.setup as DeckGame;
  const isLive = () => !state.isOver && !saved.isPaused;
  let { saved } = kept;
  let state: State = stateOf(kept);
  const given = () => saved.given ?? [];
  element.replaceChildren();
  const table = createTable(element, () => board.show(), signal);
  const board = createBoard(element, { ...mode, game, grid: table.grid, mayPick, onPicks, onSet }, signal);

  /** Returns whether another tab had played on. */
  function catchUp(): boolean {
    const before = saved;
    saved = read(kept.key) ?? saved;
    const hasMoved = JSON.stringify(saved.moves) !== JSON.stringify(before.moves);
    if (hasMoved) {
      // With the same setup, the table keeps the cards that haven't changed.
      state = { ...stateOf({ ...kept, saved }), setup: state.setup };
    }
    if (hasMoved || saved.isPaused !== before.isPaused) begin(saved.moves.length === 0);
    return hasMoved;
  }

  /** Saves the game, after `apply` has changed it. If another tab had played on, drops the change and gives false. */
  function change(apply?: () => void): boolean {
    if (catchUp()) return false;
    if (!state.isOver) mode.onChange?.(saved);
    apply?.();
    storage.write(kept.key, { ...saved, isOver: state.isOver });
    return true;
  }

  /** Makes a move, and saves what is `also` given with it. Returns whether the move was made. */
  function play(action: Move, also?: Partial<Saved>): boolean {
    if (!isLive()) return false;
    const next = move(state, action);
    if (next === state) return false;
    const isMade = change(() => {
      state = next;
      saved = { ...saved, ...also, moves: [...saved.moves, action], at: Date.now() };
      if (action?.take) saved.given = [];
    });
    if (!isMade) return false;
    page.classList.add("under-way");
    show();
    if (state.isOver) finish.focus();
    return true;
  }

  /** A tap on a paused table resumes the game. */
  function mayPick(): boolean {
    if (saved.isPaused) {
      togglePause();
      return false;
    }
    if (state.isOver) return false;
    if (state.caller !== null) return true;
    // A tap just after a failed call must not replace the message that says why it failed.
    if (!status.matches(".bad")) tell(say("table.buzz_first"));
    return false;
  }

  function onPicks(count: number, isRetreat: boolean) {
    one<HTMLButtonElement>(".clear").disabled = !count;
    if (isRetreat) tell(mode.opening());
  }

  /** For a set that is two pairs: those, with their partner. */
  function pictureOfPairs(group: Group): HTMLElement | undefined {
    const cards = group.map((position) => board.places()[position]);
    const pairing = game().rule.pairing?.(cards.map((card) => datum(card, "card")));
    return pairing && setPicture(cards, pairing, game().draw(pairing.partner, 0));
  }

  function onSet(group: Group, isByKey: boolean) {
    const before = state;
    const picture = pictureOfPairs(group);
    if (!play({ take: group })) return;
    if (state.isOver) {
      if (!isByKey) ignoreTapsOn(page);
      return;
    }
    const praise = mode.praise(before.caller ?? 0);
    tell(state.added ? `${praise} ${say("table.added", { n: state.added })}` : praise, "good", picture);
    // A screen reader is told of the cards that were dealt.
    const isFresh = (position: number) => state.table[position] && state.table[position] !== before.table[position];
    const fresh = board.places().filter((_, position) => isFresh(position));
    one(".dealt").textContent = fresh.map((card) => card.getAttribute("aria-label")).join("; ");
  }

  function show(isNew = false) {
    finish.hidden = !state.isOver;
    page.classList.toggle("paused", saved.isPaused);
    page.classList.toggle("done", state.isOver);
    table.show(state, game());
    board.clear();
    onPicks(0, false);
    showHintsGiven();
    element.dataset.state = state.isOver ? "solved" : "playing";
    element.setAttribute("aria-hidden", String(saved.isPaused));
    for (const card of element.querySelectorAll("button")) card.tabIndex = saved.isPaused ? -1 : 0;
    one(".left").textContent = say("table.left", { n: state.undealt.length });
    one(".pause").setAttribute("aria-label", say(saved.isPaused ? "table.resume" : "table.pause"));
    one<HTMLButtonElement>(".pause").disabled = state.isOver;
    one<HTMLButtonElement>(".hint").disabled = !isLive();
    mode.onShow(isNew);
    if (state.isOver) {
      const result = mode.result();
      one(".result").textContent = result;
      tell(result, "good");
    }
  }

  /** Shows the table with its opening words, as when play starts or goes on. */
  function begin(isNew: boolean) {
    tell(saved.isPaused ? say("table.paused") : mode.opening());
    one(".dealt").textContent = "";
    show(isNew);
  }

  function showHintsGiven() {
    const offered = given().length > 0 ? hintsOn(state, board.places, []) : [];
    const hints = offered.filter(({ key }) => given().includes(key));
    board.mark(hints.find(({ key }) => key === given().at(-1))?.marked ?? []);
    board.mark(
      hints.flatMap(({ crossesOut }) => crossesOut ?? []),
      "crossed",
    );
    board.markTies(hints.flatMap(({ ties }) => (ties ? [ties] : [])));
  }

  function hint() {
    if (one<HTMLButtonElement>(".hint").disabled) return;
    const next = nextOf(hintsOn(state, board.places, board.held()), given());
    if (!next) return;
    if (!given().includes(next.key)) {
      const isGiven = change(() => {
        saved.given = [...given(), next.key];
        saved.hints++;
      });
      if (!isGiven) return;
    }
    showHintsGiven();
    board.mark(next.marked);
    tell(board.withKeys(next.text, next.marked), "", next.card ? game().picture(next.card) : undefined);
  }

  /** For picks that more cards may yet make a set. */
  function tellLeftOver(group: Group) {
    const left = game().rule.needs?.(group.map((position) => state.table[position] ?? ""));
    tell(leftOverText(group), "", left ? game().picture(left) : undefined);
  }

  function togglePause() {
    change(() => {
      saved.isPaused = !saved.isPaused;
    });
    begin(false);
  }

  /** For a clock that has stopped by itself, at so many `ms`. */
  function pauseAsIdle(ms: number) {
    change(() => {
      saved = { ...saved, ms, isPaused: true, wasIdle: true };
    });
    show();
    if (saved.isPaused) tell(say("play.idle"));
  }

  function playAgain() {
    saved = { ...newGame(kept.seed, true), at: Date.now() };
    storage.write(kept.key, saved);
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
    change(() => {
      saved.at = Date.now();
    });
    one(".hint").addEventListener("click", hint, { signal });
    one(".pause").addEventListener("click", togglePause, { signal });
    one(".again").addEventListener("click", playAgain, { signal });
    one(".clear").addEventListener("click", board.pressClear, { signal });
    // New deal is left out, as a second finger on that button is most likely an accident.
    enableFingers(page, ".hint, .pause, .clear", signal);
    document.addEventListener("keydown", onKey, { signal });
    storage.follow(catchUp, signal);
  }

  const close = () => listening.abort();
  return {
    start,
    play,
    tell,
    tellLeftOver,
    change,
    pauseAsIdle,
    close,
    signal,
    saved: () => saved,
    state: () => state,
  };
}

export type Session = ReturnType<typeof createSession>;
