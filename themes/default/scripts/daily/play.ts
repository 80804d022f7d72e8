// Playing one day's puzzle. This joins the page, the clock and the reader's record to the rules in moves.ts.
import { createBoard } from "../board/board";
import { asksForHint, isForGame } from "../board/keyboard";
import { missText, teller, type Tone } from "../board/status";
import { createStopwatch } from "../board/stopwatch";
import { gameNamed } from "../games";
import { FEWEST, type Group, letters } from "../games/rule";
import { say, wording } from "../language";
import { all, datum, one } from "../page/dom";
import { data } from "../page/site";
import { afterLook, type Attempt, isOver, MISS, noting } from "../reader/attempt";
import * as preferences from "../reader/preferences";
import { attemptAt, changeAttempt } from "../reader/records";
import * as storage from "../reader/storage";
import { showFinish } from "./finish";
import { answersLeft, currentHint, foundSets, putBack, setHolding, takeHint, takeSet } from "./moves";
import { watchAnswers } from "./spoilers";
import { createView } from "./view";

type Change = (attempt: Attempt) => Attempt;

const unchanged: Change = (attempt) => attempt;
const withMiss: Change = (attempt) => noting(attempt, MISS);

/** What a page's markup says of its puzzle: the game, what the reader is to do, and where the attempt is kept. */
function readPuzzle(article: HTMLElement) {
  const game = gameNamed(datum(article, "game"));
  const cards = all(".board .card", article).map((card) => datum(card, "card"));

  function whyNot(group: Group): string {
    const picked = group.map((position) => cards[position]);
    return game.whyNot(picked, preferences.get("palette"));
  }

  const kind = data.kinds[datum(article, "kind")];
  return {
    game,
    task: kind({ rule: game.rule, cards, wording, whyNot }),
    puzzle: { series: datum(article, "series"), date: datum(article, "date"), board: cards.join(" ") },
  };
}

/** What to say while there is no news. */
function promptFor(attempt: Attempt, isPaused: boolean): string {
  if (isPaused) return say("play.paused");
  if (attempt.state === "revealed") return say("play.revealed");
  return say(preferences.get("keys") === "letters" ? "play.begin" : "play.begin_no_letters");
}

export function playPuzzle(article: HTMLElement, onMove: (date: string) => void) {
  const part = (selector: string) => one(selector, article);
  const { game, task, puzzle } = readPuzzle(article);
  const listening = new AbortController();
  const { signal } = listening;
  const announce = teller(part(".status"));
  const stopwatch = createStopwatch(part(".timer"), () => save(unchanged), signal);
  const owner = { game: () => game, given: task.given, mayPick, onPicks, onSet, onMiss };
  const board = createBoard(part(".board"), owner, signal);
  const view = createView(article, task, board);

  let attempt = attemptAt(puzzle);
  let isPaused = false;
  let picks = 0;
  /** Whether the status is about the picks, and so goes when they do. */
  let isPrompting = false;

  const isDone = () => answersLeft(task, attempt) === 0;
  const isLive = () => !isDone() && !isPaused;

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
    save((stored) => change({ ...stored, at: Date.now() }));
    onMove(puzzle.date);
  }

  function show() {
    view.show(attempt, isPaused);
    stopwatch.run(isLive());
    if (isDone()) tell(showFinish(article, puzzle, attempt), "good");
  }

  function tell(text: string, tone: Tone) {
    announce(text, tone);
    isPrompting = false;
  }

  function prompt() {
    announce(promptFor(attempt, isPaused));
    isPrompting = true;
  }

  function refreshPrompt() {
    if (isPrompting && picks < FEWEST) prompt();
  }

  /** A tap on a paused board resumes the game, and one on a card that was set aside puts its set back. */
  function mayPick(position: number): boolean {
    if (isPaused) {
      togglePause();
      return false;
    }
    if (isDone()) return false;
    const aside = setHolding(task, attempt, position);
    if (!aside) return true;
    move((stored) => putBack(task, stored, aside));
    show();
    tell(say("sort.put_back", { cards: letters(aside) }), "plain");
    return false;
  }

  /** Where any number of cards may make a set, a pick is wrong once it is taken back. */
  function onPicks(count: number, isRetreat: boolean) {
    if (isRetreat) move(withMiss);
    else if (count > 0) move(unchanged);
    picks = count;
    refreshPrompt();
    (part(".clear") as HTMLButtonElement).disabled = count === 0;
  }

  function onMiss(why: string, isFinal: boolean) {
    if (isFinal) move(withMiss);
    tell(missText(why, isFinal), isFinal ? "bad" : "plain");
    isPrompting = !isFinal;
  }

  function onSet(set: Group) {
    const cards = letters(set);
    if (attempt.found.includes(cards)) {
      tell(say("play.repeat", { cards }), "plain");
      return;
    }
    move((stored) => takeSet(task, stored, set));
    show();
    const setback = task.setback?.(foundSets(task, attempt));
    if (isDone()) part(".finish").focus();
    else if (setback) tell(setback, "bad");
    else tell(say("play.found", { cards, n: answersLeft(task, attempt) }), "good");
  }

  function giveHint() {
    if (!isLive()) return;
    move((stored) => takeHint(task, stored));
    const hint = currentHint(task, attempt);
    if (hint) tell(hint.text, "plain");
    show();
  }

  function togglePause() {
    isPaused = !isPaused && !isDone();
    if (!isDone()) prompt();
    show();
  }

  function onAnswersShown(items: HTMLElement[]) {
    view.markAnswer(items.at(-1));
    if (items.length === 0 || attempt.state !== "playing") return;
    save(afterLook);
    prompt();
    show();
  }

  /** Takes up the stored attempt, which another tab may have moved on. */
  function load() {
    attempt = attemptAt(puzzle);
    if (attempt.ms > stopwatch.elapsed() || isOver(attempt)) stopwatch.reset(attempt.ms);
    if (attempt.state === "revealed") prompt();
    show();
  }

  function onKey(event: KeyboardEvent) {
    if (!isForGame(event)) return;
    if (asksForHint(event)) giveHint();
    else board.press(event);
  }

  prompt();
  load();
  onPicks(0, false);
  part(".hint").addEventListener("click", giveHint);
  part(".pause").addEventListener("click", togglePause);
  part(".clear").addEventListener("click", board.giveUp);
  watchAnswers(part(".answers ol"), onAnswersShown, signal);
  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener(preferences.CHANGED, refreshPrompt, { signal });
  storage.follow(load, signal);

  return { date: puzzle.date, attempt: () => attempt, close: () => listening.abort() };
}
