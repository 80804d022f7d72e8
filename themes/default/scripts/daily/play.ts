// Playing one day's puzzle: picks, hints, the clock, and an attempt that survives a reload.
import { createBoard } from "../board/board";
import { asksForHint, isForGame } from "../board/keyboard";
import { missText, teller } from "../board/status";
import { createStopwatch } from "../board/stopwatch";
import { all, datum, one } from "../page/dom";
import { gameNamed } from "../games";
import { FEWEST, type Group, letters } from "../games/rule";
import { has } from "../kinds/kind";
import { say, wording } from "../language";
import { type Attempt, FOUND, HINT, isOver, MISS, note } from "../reader/attempt";
import * as preferences from "../reader/preferences";
import { attemptAt, changeAttempt } from "../reader/records";
import * as storage from "../reader/storage";
import { data } from "../page/site";
import { showFinish } from "./finish";
import { createSetList } from "./set-list";
import { noteLook, watchAnswers } from "./spoilers";

/** A returning reader's folded rule stays folded, for that game. */
function rememberFolding(rule: HTMLDetailsElement) {
  const key = `rule/${datum(rule, "rule")}`;
  rule.open = storage.read(key) !== "folded";
  one("summary", rule).addEventListener("click", () => storage.write(key, rule.open ? "folded" : "open"));
}

export function playPuzzle(article: HTMLElement, onMove: (date: string) => void) {
  const part = (selector: string) => one(selector, article);
  const element = part(".board");
  const game = gameNamed(datum(article, "game"));
  const cards = all(".card", element).map((card) => datum(card, "card"));
  const puzzle = { series: datum(article, "series"), date: datum(article, "date"), board: cards.join(" ") };
  const whyNot = (group: Group) => game.whyNot(group.map((at) => cards[at]), preferences.get("palette"));
  const task = data.kinds[datum(article, "kind")]({ rule: game.rule, cards, wording, whyNot });
  // A set goes by its letters, in the attempt as on the screen.
  const sets = new Map([...task.answers, ...(task.decoys ?? [])].map((set) => [letters(set), set]));
  const listening = new AbortController();
  const { signal } = listening;
  let attempt = attemptAt(puzzle);
  let isPaused = false;
  let picks = 0;
  let isPrompting = false; // whether the status is about the picks, and so goes when they do

  const foundIn = ({ found }: Attempt) => [...new Set(found)].flatMap((name) => (sets.has(name) ? [sets.get(name) as Group] : []));
  const toGo = (its: Attempt) => task.answers.filter((set) => !has(foundIn(its), set)).length;
  const holding = (position: number) => (task.setsAside ? foundIn(attempt).find((set) => set.includes(position)) : undefined);
  const isLive = () => toGo(attempt) > 0 && !isPaused;
  const announce = teller(part(".status"));
  const tell: typeof announce = (text, tone) => ((isPrompting = false), announce(text, tone));
  const stopwatch = createStopwatch(part(".timer"), () => change(), signal);
  const board = createBoard(element, { game: () => game, given: task.given, mayPick, onPicks, onSet, onMiss }, signal);
  const list = createSetList(part(".answers ol"), task.answers, board.places());

  function change(how?: (its: Attempt) => void) {
    attempt = changeAttempt(puzzle, (its) => {
      if (isOver(its)) return;
      its.ms = Math.max(its.ms, stopwatch.elapsed());
      how?.(its);
    }, attempt);
  }

  function move(how?: (its: Attempt) => void) {
    change((its) => {
      its.at = Date.now();
      how?.(its);
    });
    onMove(puzzle.date);
  }

  function changeFound(names: (found: string[]) => string[], event = "") {
    move((its) => {
      const aim = () => JSON.stringify(task.hints(foundIn(its)));
      const before = aim();
      its.found = names(its.found);
      note(its, event);
      if (aim() !== before) its.shown = 0;
      if (!toGo(its)) Object.assign(its, its.state === "revealed" ? { isFinished: true } : { state: "solved" });
    });
    show();
  }

  function prompt() {
    const begin = preferences.get("keys") === "letters" ? "play.begin" : "play.begin_no_letters";
    tell(say(isPaused ? "play.paused" : attempt.state === "revealed" ? "play.revealed" : begin));
    isPrompting = true;
  }

  const promptAgain = () => isPrompting && picks < FEWEST && prompt();

  function mayPick(position: number) {
    const aside = holding(position);
    if (isPaused) pause();
    else if (isLive() && aside) {
      changeFound((found) => found.filter((name) => name !== letters(aside)));
      tell(say("sort.put_back", { cards: letters(aside) }), "plain");
    } else return isLive();
    return false;
  }

  /** Where any number of cards may make a set, a pick is wrong once it is taken back. */
  function onPicks(count: number, isRetreat: boolean) {
    if (count || isRetreat) move((its) => note(its, isRetreat ? MISS : ""));
    picks = count;
    promptAgain();
    (part(".clear") as HTMLButtonElement).disabled = !count;
  }

  function onMiss(why: string, isFinal: boolean) {
    if (isFinal) move((its) => note(its, MISS));
    tell(missText(why, isFinal), isFinal ? "bad" : "plain");
    isPrompting = !isFinal;
  }

  function onSet(group: Group) {
    const name = letters(group);
    if (attempt.found.includes(name)) return tell(say("play.repeat", { cards: name }), "plain");
    changeFound((found) => [...found, name], has(task.answers, group) ? FOUND : "");
    const setback = task.setback?.(foundIn(attempt));
    if (toGo(attempt)) tell(setback ?? say("play.found", { cards: name, n: toGo(attempt) }), setback ? "bad" : "good");
    else part(".finish").focus();
  }

  function hint() {
    if (!isLive()) return;
    const hints = task.hints(foundIn(attempt));
    move((its) => {
      if (its.shown >= hints.length) return;
      [its.shown, its.hints] = [its.shown + 1, its.hints + 1];
      note(its, HINT);
    });
    tell(hints[Math.min(attempt.shown, hints.length) - 1].text, "plain");
    show();
  }

  function pause() {
    isPaused = !isPaused && toGo(attempt) > 0;
    if (toGo(attempt)) prompt();
    show();
  }

  function onAnswersShown(items: HTMLElement[]) {
    board.mark(items.slice(-1).flatMap(list.setOf), "answer");
    if (!items.length || attempt.state !== "playing") return;
    change(noteLook);
    prompt();
    show();
  }

  function show() {
    const [found, isDone] = [foundIn(attempt), !toGo(attempt)];
    element.dataset.state = attempt.state === "solved" && !isDone ? "playing" : attempt.state;
    article.classList.toggle("paused", isPaused);
    article.classList.toggle("done", isDone);
    element.setAttribute("aria-hidden", String(isPaused));
    part(".pause").setAttribute("aria-label", say(isPaused ? "play.resume" : "play.pause"));
    for (const button of [...board.places(), part(".hint"), part(".pause")]) button.setAttribute("aria-disabled", String(isDone));
    board.places().forEach((card, position) => {
      card.classList.toggle("aside", !isDone && Boolean(holding(position)));
      card.tabIndex = isPaused ? -1 : 0;
    });
    board.mark((!isDone && attempt.shown && task.hints(found).at(attempt.shown - 1)?.marked) || []);
    list.show(found);
    part(".replaced").hidden = !attempt.replaced;
    if (attempt.replaced) part(".replaced").textContent = say(attempt.replaced.ms === undefined ? "play.replaced" : "play.replaced_solved");
    stopwatch.run(isLive());
    if (isDone) {
      board.clear();
      board.mark([], "answer");
      tell(showFinish(article, puzzle, attempt), "good");
    }
  }

  function load() {
    attempt = attemptAt(puzzle);
    if (attempt.ms > stopwatch.elapsed() || isOver(attempt)) stopwatch.reset(attempt.ms);
    if (attempt.state === "revealed") prompt();
    show();
  }

  function onKey(event: KeyboardEvent) {
    if (!isForGame(event)) return;
    if (asksForHint(event)) hint();
    else board.press(event);
  }

  rememberFolding(part(".rule") as HTMLDetailsElement);
  prompt();
  load();
  onPicks(0, false);
  part(".hint").addEventListener("click", hint);
  part(".pause").addEventListener("click", pause);
  part(".clear").addEventListener("click", board.giveUp);
  watchAnswers(part(".answers ol"), onAnswersShown, signal);
  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener(preferences.CHANGED, promptAgain, { signal });
  storage.follow(load, signal);

  return { date: puzzle.date, attempt: () => attempt, close: () => listening.abort() };
}
