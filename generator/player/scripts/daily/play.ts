// Playing one puzzle, whether a day's or not.
// This joins the page, the clock and the reader's record to the rules in moves.ts.
import { createBoard } from "../board/board";
import { asksForHint, isForGame } from "../board/keyboard";
import { leftOverText, missText, teller, type Tone } from "../board/status";
import { type Deck, drawLike } from "../board/deck";
import { ignoreTapsOn } from "../board/echo";
import { createStopwatch } from "../board/stopwatch";
import { type Card, FEWEST, type Group, letter, letters } from "../games/rule";
import type { Task } from "../kinds/kind";
import { say } from "../language";
import { one } from "../page/dom";
import { afterLook, type Attempt, isOver, MISS, noting, progressOf } from "../reader/attempt";
import * as preferences from "../reader/preferences";
import { attemptAt, changeAttempt } from "../reader/records";
import * as storage from "../reader/storage";
import { raiseEvents } from "./events";
import { showFinish } from "./finish";
import { answersLeft, cross, currentHint, decoyTaken, miss, putBack, setHolding, takeHint, takeSet } from "./moves";
import { readPuzzle } from "./puzzle";
import { makeRoomAbove } from "./room";
import { watchAnswers } from "./spoilers";
import { createView } from "./view";

type Change = (attempt: Attempt) => Attempt;

const unchanged: Change = (attempt) => attempt;
const withRetreat: Change = (attempt) => noting(attempt, MISS);

/** What to say while there is no news. */
function promptFor(task: Task, attempt: Attempt, hasStreak: boolean): [string, Tone] {
  const decoy = decoyTaken(task, attempt);
  if (attempt.isPaused) return [say("play.paused"), ""];
  if (decoy) return [say("sort.stuck", { cards: letters(decoy) }), ""];
  if (attempt.state === "revealed" && hasStreak) return [say("play.revealed"), ""];
  return [say(preferences.get("keys") === "letters" ? "play.begin" : "play.begin_no_letters"), "resting"];
}

/** What to say of a set that has just been taken, unless it was the last. */
function verdictOn(task: Task, attempt: Attempt, set: Group): [string, Tone] {
  const cards = letters(set);
  const decoy = decoyTaken(task, attempt);
  if (!decoy) return [say("play.found", { cards, n: answersLeft(task, attempt) }), "good"];
  if (letters(decoy) === cards) return [say("sort.stuck", { cards }), "bad"];
  return [say("sort.still_stuck", { cards, decoy: letters(decoy) }), "plain"];
}

interface Options {
  /** For drawing cards that aren't on the board, once it is at hand. */
  deck: () => Deck | undefined;
  onMove?: () => void;
  /** If so, the clock doesn't start until the reader does something. */
  waitsForInput?: boolean;
}

export function playPuzzle(article: HTMLElement, { deck, onMove, waitsForInput }: Options) {
  const part = (selector: string) => one(selector, article);
  const { game, cards, task, puzzle } = readPuzzle(article);
  const listening = new AbortController();
  const { signal } = listening;
  const announce = teller(part(".status"), part(".board"));
  const onStop = () => save(unchanged);
  const stopwatch = createStopwatch({
    key: puzzle.key,
    button: part(".timer"),
    board: part(".board"),
    onStop,
    onIdle,
    signal,
    waitsForInput,
  });
  const owner = {
    game: () => game,
    given: task.given,
    mayPick,
    onPicks,
    onSet,
    onMiss,
    onCross: task.allowsCrossing ? onCross : undefined,
  };
  const board = createBoard(part(".board"), owner, signal);
  const view = createView(article, board, { rule: game.rule, task, cards: board.places(), onPutBack });

  let attempt = attemptAt(puzzle);
  let picks = 0;
  /** Whether the status is about the picks, and so goes when they do. */
  let isPrompting = false;

  const isDone = () => answersLeft(task, attempt) === 0;
  const isPaused = () => attempt.isPaused === true && !isDone();
  const promptNow = () => promptFor(task, attempt, puzzle.date !== undefined);
  const promptText = () => promptNow()[0];
  const isCrossing = () => part(".cross").getAttribute("aria-pressed") === "true";
  const isCrossed = (position: number) => attempt.crossed?.includes(position) === true;
  const isLive = () => !isDone() && !isPaused();

  /** Stores a change, with the time so far. An attempt that is over never changes. */
  function save(change: Change) {
    function changeWithTime(stored: Attempt): Attempt {
      if (isOver(stored)) return stored;
      return change({ ...stored, ms: Math.max(stored.ms, stopwatch.elapsed()) });
    }

    attempt = changeAttempt(puzzle, changeWithTime, attempt);
  }

  /** Stores a change that the reader made by playing. */
  function move(change: Change) {
    const before = attemptAt(puzzle, attempt);
    save((stored) => change({ ...stored, at: Date.now(), level: puzzle.level }));
    onMove?.();
    raiseEvents(article, puzzle, before, attempt);
  }

  function show() {
    view.show(attempt, isPaused());
    stopwatch.run(isLive());
    if (isDone()) tell(showFinish(article, puzzle, attempt), "");
  }

  function pictureOf(card?: Card): HTMLElement | undefined {
    const atHand = deck();
    return card && atHand ? drawLike(board.places()[0], atHand, card) : undefined;
  }

  function tell(text: string, tone: Tone, picture?: HTMLElement) {
    announce(text, tone, picture);
    isPrompting = false;
  }

  function prompt() {
    announce(...promptNow());
    isPrompting = true;
  }

  function refreshPrompt() {
    if (isPrompting && picks < FEWEST) prompt();
  }

  /** A tap on a paused board resumes the game. One on a card that is crossed out or set aside brings that back. */
  function mayPick(position: number): boolean {
    if (isPaused()) {
      togglePause();
      return false;
    }
    if (isDone()) return false;
    if (isCrossing() || isCrossed(position)) {
      onCross(position);
      return false;
    }
    const aside = setHolding(task, attempt, position);
    if (aside) onPutBack(aside);
    return !aside;
  }

  function onCross(position: number) {
    if (!isLive()) return;
    board.drop([position]);
    move((stored) => cross(stored, position));
    show();
    tell(say(isCrossed(position) ? "play.crossed" : "play.uncrossed", { card: letter(position) }), "plain");
  }

  function toggleCrossing() {
    part(".cross").setAttribute("aria-pressed", String(!isCrossing()));
    if (isCrossing()) tell(say("play.crossing"), "plain");
    else prompt();
  }

  function onPutBack(set: Group) {
    if (!isLive()) return;
    move((stored) => putBack(task, stored, set));
    show();
    const news = say("sort.put_back", { cards: letters(set) });
    tell(decoyTaken(task, attempt) ? `${news} ${promptText()}` : news, "plain");
  }

  /** Where any number of cards may make a set, a pick is wrong once it is taken back. */
  function onPicks(count: number, isRetreat: boolean) {
    if (isRetreat) move(withRetreat);
    else if (count > 0) move(unchanged);
    picks = count;
    refreshPrompt();
    (part(".clear") as HTMLButtonElement).disabled = count === 0;
  }

  function onMiss(why: string, isFinal: boolean, group: Group) {
    if (isFinal) move((stored) => miss(task, stored, group));
    show();
    const leftOver = isFinal ? undefined : pictureOf(game.rule.needs?.(group.map((position) => cards[position])));
    tell(leftOver ? leftOverText(group) : missText(why, isFinal), isFinal ? "bad" : "plain", leftOver);
    isPrompting = !isFinal;
  }

  function onSet(set: Group, isByKey: boolean) {
    if (attempt.found.includes(letters(set))) {
      tell(say("play.repeat", { cards: letters(set) }), "plain");
      return;
    }
    move((stored) => takeSet(task, stored, set));
    show();
    if (isDone()) {
      part(".finish").focus();
      if (!isByKey) ignoreTapsOn(article);
      return;
    }
    tell(...verdictOn(task, attempt, set));
    view.sendToTray(set);
  }

  function giveHint() {
    if (!isLive()) return;
    move((stored) => takeHint(task, stored, board.held()));
    const hint = currentHint(task, attempt);
    if (hint?.crossesOut) board.drop(hint.crossesOut);
    if (hint) tell(board.withKeys(hint.text, hint.marked), "plain", pictureOf(hint.card));
    show();
  }

  function togglePause() {
    if (isDone()) return;
    const shouldPause = !isPaused();
    save((stored) => ({ ...stored, isPaused: shouldPause }));
    prompt();
    show();
  }

  function onIdle() {
    save((stored) => ({ ...stored, isPaused: true, wasIdle: true }));
    tell(say("play.idle"), "");
    show();
  }

  function onAnswersShown(items: HTMLElement[]) {
    if (isDone()) return;
    view.markAnswer(items);
    if (items.length === 0 || attempt.state !== "playing") return;
    save(afterLook);
    prompt();
    show();
  }

  /** Takes up the stored attempt, which another tab may have moved on. */
  function load() {
    const before = attempt;
    const promptBefore = promptText();
    // An attempt with no move may be on this page alone.
    attempt = attemptAt(puzzle, progressOf(before) === "new" ? before : undefined);
    if (attempt.ms > stopwatch.elapsed() || isOver(attempt)) stopwatch.reset(attempt.ms);
    if (promptText() !== promptBefore) prompt();
    show();
  }

  function onKey(event: KeyboardEvent) {
    if (!isForGame(event)) return;
    if (asksForHint(event)) giveHint();
    else board.press(event);
  }

  prompt();
  load();
  makeRoomAbove(article, signal);
  onPicks(0, false);
  part(".hint").addEventListener("click", giveHint);
  part(".cross").addEventListener("click", toggleCrossing);
  part(".pause").addEventListener("click", togglePause);
  part(".clear").addEventListener("click", board.pressClear);
  watchAnswers(part(".answers ol"), onAnswersShown, signal);
  window.addEventListener("hashchange", show, { signal }); // which may bring a time to beat
  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener(preferences.CHANGED, refreshPrompt, { signal });
  storage.follow(load, signal);

  return { date: puzzle.date ?? "", attempt: () => attempt, close: () => listening.abort() };
}
