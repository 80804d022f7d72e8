// A board whose cards can be picked by pointer or key. It judges picks, and leaves the rest to its owner.
import { all, closest } from "../page/dom";
import type { Game } from "../games/game";
import { FEWEST, type Group, isSet } from "../games/rule";
import * as preferences from "../reader/preferences";
import { asButton } from "./card";
import { enableFingers } from "./fingers";
import { codeFor, type Grid, positionOf } from "./key-places";
import { capOf } from "./keyboard";

export interface Owner {
  game(): Game;
  mayPick(position: number): boolean;
  onSet(group: Group): void;
  /** A miss isn't final while more cards may mend it. */
  onMiss(why: string, isFinal: boolean, group: Group): void;
  /** The picks have changed, to so many. `isRetreat` if cards that made no set were taken back. */
  onPicks?(count: number, isRetreat: boolean): void;
  /** The positions that are part of every pick, which one more card then ends. */
  given?: Group;
  keyMode?(): string;
  /** Where the cards lie, unless they simply fill the rows in order. */
  grid?(): Grid;
}

export function createBoard(element: HTMLElement, owner: Owner, signal?: AbortSignal) {
  const picked = new Set<number>();
  let [isAtDeadEnd, wasJudged] = [false, false];
  const places = () => [...element.children] as HTMLElement[];
  const keyMode = () => owner.keyMode?.() ?? preferences.get("keys");
  const cardAt = (position: number) => places().at(position)?.dataset.card ?? "";

  function grid(): Grid {
    const columns = getComputedStyle(element).gridTemplateColumns.split(" ").length;
    return owner.grid?.() ?? { columns, cells: [...places().keys()] };
  }

  function show() {
    const keys = keyMode() === "board" && grid();
    places().forEach((button, position) => {
      if (!button.dataset.card) return;
      button.setAttribute("aria-pressed", String(picked.has(position)));
      if (keys) button.dataset.key = capOf(codeFor(position, keys));
    });
  }

  function clear() {
    picked.clear();
    isAtDeadEnd = false;
    show();
  }

  function giveUp() {
    const isRetreat = isAtDeadEnd;
    clear();
    owner.onPicks?.(0, isRetreat);
  }

  function flash(group: Group, verdict: string) {
    for (const button of group.map((position) => places()[position])) {
      delete button.dataset.flash;
      button.getBoundingClientRect(); // restarts the animation
      button.dataset.flash = verdict;
    }
  }

  function toggle(position: number) {
    if (!cardAt(position) || owner.given?.includes(position) || !owner.mayPick(position)) return;
    const isTakenBack = picked.delete(position);
    const isRetreat = isTakenBack && isAtDeadEnd;
    if (!isTakenBack) picked.add(position);
    const game = owner.game();
    const group = [...(owner.given ?? []), ...picked].sort((a, b) => a - b);
    const cards = group.map(cardAt);
    const isRight = isSet(game.rule, cards);
    const isFinal = isRight || Boolean(owner.given) || cards.length === game.rule.size;
    wasJudged = isFinal;
    if (isFinal) {
      picked.clear();
      flash(group, isRight ? "right" : "wrong");
    }
    isAtDeadEnd = !game.rule.size && !isTakenBack && picked.size >= FEWEST;
    show();
    owner.onPicks?.(picked.size, isRetreat && !isRight);
    if (isRight) owner.onSet(group);
    else if (cards.length >= (game.rule.size ?? FEWEST)) owner.onMiss(game.whyNot(cards, preferences.get("palette")), isFinal, group);
  }

  function focusNext({ cells }: Grid, position: number, step: number) {
    const ahead = cells.map((_, steps) => places()[cells.indexOf(cells[position] + step * (steps + 1))] as HTMLElement | undefined);
    ahead.find((place) => place?.dataset.card)?.focus();
  }

  /** Returns whether the key was one of the board's. */
  function press(event: KeyboardEvent): boolean {
    const { columns } = grid();
    const position = positionOf(event, keyMode(), grid());
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    const focused = places().indexOf(event.target as HTMLElement);
    if (event.key === "Escape") giveUp();
    else if (position >= 0) toggle(position);
    else if (step && focused >= 0) focusNext(grid(), focused, step);
    else return false;
    event.preventDefault();
    return true;
  }

  function mark(group: Group, as = "hinted") {
    places().forEach((button, position) => button.classList.toggle(as, group.includes(position)));
  }

  for (const card of all("div.card", element)) card.replaceWith(asButton(card));
  enableFingers(element, signal);
  element.addEventListener("click", (event) => {
    const button = closest(event, ".card");
    // The second half of a double click must not begin the next pick.
    if (button && !(event.detail === 2 && wasJudged)) toggle(places().indexOf(button));
  }, { signal });
  element.addEventListener("animationend", (event) => delete (event.target as HTMLElement).dataset.flash, { signal });
  document.addEventListener(preferences.CHANGED, show, { signal });
  window.addEventListener("resize", show, { signal });
  show();

  return { clear, giveUp, press, mark, places, show };
}
