// Playing one day's puzzle: the tray, the hints, and an attempt that survives a reload.
import { createBoard } from "../board/board";
import { recast } from "../board/card";
import { asksForHint } from "../board/keyboard";
import { missText, teller } from "../board/status";
import { createStopwatch } from "../board/stopwatch";
import { all, datum, make, one } from "../dom";
import { gameFrom } from "../games/game";
import { type Group, letters } from "../games/rule";
import { has, type Kind } from "../kinds/kind";
import * as kinds from "../kinds/kinds";
import { say, wording } from "../language";
import * as preferences from "../reader/preferences";
import { data } from "../site";
import { watchBoard } from "./active-board";
import { showFinish } from "./finish";
import { attemptAt, saveAttempt } from "./records";
import { watchAnswers } from "./spoilers";

export function playPuzzle(article: HTMLElement) {
  const part = (selector: string) => one(selector, article);
  const element = part(".board");
  const game = gameFrom(data.games[datum(article, "game")], wording);
  const cards = all(".card", element).map((card) => datum(card, "card"));
  const puzzle = { series: datum(article, "series"), date: datum(article, "date"), board: cards.join(" ") };
  const whyNot = (group: Group) => game.whyNot(group.map((at) => cards[at]), preferences.get("palette"));
  const task = (kinds as Record<string, Kind>)[datum(article, "kind")]({ rule: game.rule, cards, wording, whyNot });
  // A set goes by its letters, in the attempt as on the screen.
  const sets = new Map([...task.answers, ...(task.decoys ?? [])].map((group) => [letters(group), group]));
  const listening = new AbortController();
  const { signal } = listening;
  let attempt = attemptAt(puzzle);
  let isActive = false;

  const isPlaying = () => attempt.state === "playing";
  const tell = teller(part(".status"));
  const found = () => attempt.found.map((name) => sets.get(name) ?? []);
  const toGo = () => task.answers.filter((set) => !has(found(), set)).length;
  const holding = (position: number) => (task.setsAside ? found().find((set) => set.includes(position)) : undefined);
  const stopwatch = createStopwatch(part(".timer"), save, signal);
  const onMiss = (why: string, isFinal: boolean) => tell(missText(why, isFinal), isFinal ? "bad" : "");
  const board = createBoard(element, { game: () => game, given: task.given, mayPick, onSet, onMiss }, signal);

  function save() {
    attempt.ms = stopwatch.elapsed();
    saveAttempt(puzzle, attempt);
  }

  function mayMove() {
    if (isPlaying()) attempt.at = Date.now();
    return isPlaying();
  }

  function mayPick(position: number) {
    const aside = holding(position);
    if (!mayMove() || !aside) return isPlaying();
    changeFound(attempt.found.filter((name) => name !== letters(aside)));
    tell(say("sort.put_back", { cards: letters(aside) }));
    return false;
  }

  function changeFound(names: string[]) {
    const aim = () => JSON.stringify(task.hints(found()));
    const before = aim();
    attempt.found = names;
    if (aim() !== before) attempt.shown = 0;
    if (!toGo()) attempt.state = "solved";
    save();
    show();
  }

  function onSet(group: Group) {
    const name = letters(group);
    if (attempt.found.includes(name)) return tell(say("play.repeat", { cards: name }));
    changeFound([...attempt.found, name]);
    const setback = task.setback?.(found());
    if (toGo()) tell(setback ?? say("play.found", { cards: name, n: toGo() }), setback ? "bad" : "good");
    else part(".finish").focus();
  }

  function hint() {
    if (!mayMove()) return;
    const hints = task.hints(found());
    if (attempt.shown < hints.length) {
      attempt.shown++;
      attempt.hints++;
    }
    tell(hints[Math.min(attempt.shown, hints.length) - 1].text);
    save();
    show();
  }

  function reveal() {
    if (!isPlaying()) return;
    attempt.state = "revealed";
    save();
    show();
  }

  function fillSlot(slot: HTMLElement, name = "") {
    if (slot.dataset.set === name) return;
    const small = (sets.get(name) ?? []).map((position) => recast(board.places()[position], "span", []));
    for (const card of small) {
      card.className = "card";
      one("b", card).remove();
    }
    slot.dataset.set = name;
    slot.replaceChildren(...small, make("span", { className: "unseen", textContent: name || say("play.empty_slot") }));
  }

  function show() {
    element.dataset.state = attempt.state;
    for (const button of [...board.places(), part(".hint")]) button.setAttribute("aria-disabled", String(!isPlaying()));
    all(".tray li", article).forEach((slot, index) => fillSlot(slot, attempt.found[index]));
    board.places().forEach((card, position) => card.classList.toggle("aside", isPlaying() && Boolean(holding(position))));
    board.mark((isPlaying() && attempt.shown && task.hints(found()).at(attempt.shown - 1)?.marked) || []);
    stopwatch.run(isPlaying() && isActive);
    if (!isPlaying()) board.clear();
    if (attempt.state === "revealed") tell(say("play.revealed"));
    if (attempt.state === "solved") tell(showFinish(part(".finish"), puzzle, attempt), "good");
  }

  function load() {
    attempt = attemptAt(puzzle);
    attempt.found = [...new Set(attempt.found)].filter((name) => sets.has(name));
    if (!toGo()) attempt.state = "solved";
    else if (attempt.state === "solved") attempt.state = "playing";
    stopwatch.reset(attempt.ms);
    show();
  }

  function onChange(isNowActive: boolean) {
    isActive = isNowActive;
    stopwatch.run(isPlaying() && isActive);
  }

  function onKey(event: KeyboardEvent) {
    if (asksForHint(event)) hint();
    return board.press(event);
  }

  load();
  part(".hint").addEventListener("click", hint);
  watchAnswers(part(".answers"), isPlaying, reveal, signal);
  // Another tab, or the answers page, may have moved the attempt on.
  window.addEventListener("storage", (event) => event.key?.endsWith(`:${puzzle.series}/${puzzle.date}`) && load(), { signal });
  window.addEventListener("pageshow", (event) => event.persisted && load(), { signal });
  watchBoard(element, { onChange, onKey }, signal);

  return {
    /** When the reader last made a move in a game that isn't over, or else 0. */
    lastMove: () => (isPlaying() ? attempt.at : 0),
    close: () => listening.abort(),
  };
}
