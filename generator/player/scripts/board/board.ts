// A board whose cards can be picked by pointer or key. It judges picks, and leaves the rest to its owner.
import type { Game } from "../games/game";
import { FEWEST, type Group, isSet, letter } from "../games/rule";
import { listing, say } from "../language";
import { all, closest } from "../page/dom";
import * as preferences from "../reader/preferences";
import { asButton } from "./card";
import { ignoreEcho } from "./echo";
import { enableFingers } from "./fingers";
import { codeFor, type Grid, positionOf } from "./key-places";
import { capOf } from "./keyboard";

export interface Owner {
  game(): Game;
  /** Asked before a card is picked. The owner may take the tap for something else, and say no. */
  mayPick(position: number): boolean;
  /** `isByKey` if no finger or mouse is on its way to a second tap. */
  onSet(group: Group, isByKey: boolean): void;
  /** A miss isn't final while more cards may mend it. */
  onMiss(why: string, isFinal: boolean, group: Group): void;
  /** Now `count` cards are picked. `isRetreat` if cards that made no set were taken back. */
  onPicks?(count: number, isRetreat: boolean): void;
  /** The positions that are part of every pick. A pick is then judged as soon as one card is added. */
  given?: Group;
  /** For a board on which cards can be crossed out: the reader asks for that, by a key or the other button. */
  onCross?(position: number): void;
  keyMode?(): string;
  /** Where the cards lie, unless they simply fill the rows in order. */
  grid?(): Grid;
}

const CROSSING_KEYS = ["Delete", "Backspace"];

export function createBoard(element: HTMLElement, owner: Owner, signal?: AbortSignal) {
  const picked = new Set<number>();
  /** Where any number of cards may make a set: whether enough are picked, and they make none. */
  let isAtDeadEnd = false;
  /** Whether the last card to be picked brought a verdict. */
  let wasJudged = false;

  const places = () => [...element.children] as HTMLElement[];
  const keyMode = () => owner.keyMode?.() ?? preferences.get("keys");
  const cardAt = (position: number) => places().at(position)?.dataset.card ?? "";

  function grid(): Grid {
    if (owner.grid) return owner.grid();
    const columns = getComputedStyle(element).gridTemplateColumns.split(" ").length;
    return { columns, cells: [...places().keys()] };
  }

  /** Marks the cards that are picked, and labels each card with its key if the keys follow the board. */
  function show() {
    const keyGrid = keyMode() === "board" ? grid() : null;
    places().forEach((button, position) => {
      if (!button.dataset.card) return;
      button.setAttribute("aria-pressed", String(picked.has(position)));
      if (keyGrid) button.dataset.key = capOf(codeFor(position, keyGrid));
    });
  }

  function clear() {
    picked.clear();
    isAtDeadEnd = false;
    show();
  }

  /** Clears the picks because the reader asked, which the owner may count against them. */
  function giveUp() {
    const isRetreat = isAtDeadEnd;
    clear();
    owner.onPicks?.(0, isRetreat);
  }

  /** The Clear button goes when the picks do, so the focus needs another home. */
  function pressClear(click: MouseEvent) {
    const lastPicked = [...picked].at(-1) ?? 0;
    places()[lastPicked].focus({ preventScroll: true });
    ignoreEcho(click);
    giveUp();
  }

  function flash(group: Group, verdict: "right" | "wrong") {
    for (const position of group) {
      const button = places()[position];
      delete button.dataset.flash;
      button.getBoundingClientRect(); // restarts the animation
      button.dataset.flash = verdict;
    }
  }

  /** Picks a card or takes it back, and tells the owner what the picked cards now make. */
  function toggle(position: number, isByKey = false) {
    if (!cardAt(position) || owner.given?.includes(position)) return;
    if (!owner.mayPick(position)) return;

    const isTakenBack = picked.has(position);
    if (isTakenBack) picked.delete(position);
    else picked.add(position);

    const { rule, whyNot } = owner.game();
    const group = [...(owner.given ?? []), ...picked].sort((a, b) => a - b);
    const cards = group.map(cardAt);
    const isRight = isSet(rule, cards);
    const isFinal = isRight || Boolean(owner.given) || cards.length === rule.size;
    const isRetreat = isTakenBack && isAtDeadEnd && !isRight;
    if (isFinal) {
      picked.clear();
      flash(group, isRight ? "right" : "wrong");
    }
    wasJudged = isFinal;
    isAtDeadEnd = !rule.size && !isTakenBack && picked.size >= FEWEST;
    show();

    owner.onPicks?.(picked.size, isRetreat);
    if (isRight) {
      owner.onSet(group, isByKey);
    } else if (cards.length >= (rule.size ?? FEWEST)) {
      owner.onMiss(whyNot(cards, preferences.get("palette")), isFinal, group);
    }
  }

  /** Moves the focus on by `step` cells at a time, until it comes to a card. */
  function focusNext(position: number, step: number) {
    const { cells } = grid();
    for (let steps = 1; steps <= cells.length; steps++) {
      const next = cells.indexOf(cells[position] + step * steps);
      if (next >= 0 && cardAt(next)) {
        places()[next].focus();
        return;
      }
    }
  }

  /** Returns whether the key was one of the board's. */
  function press(event: KeyboardEvent): boolean {
    const { columns } = grid();
    const position = positionOf(event, keyMode(), grid());
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    const focused = places().indexOf(event.target as HTMLElement);
    if (event.key === "Escape") giveUp();
    else if (owner.onCross && position >= 0 && event.shiftKey) owner.onCross(position);
    else if (owner.onCross && focused >= 0 && CROSSING_KEYS.includes(event.key)) owner.onCross(focused);
    else if (position >= 0) toggle(position, true);
    else if (step && focused >= 0) focusNext(focused, step);
    else return false;
    event.preventDefault();
    return true;
  }

  /** Gives a class to these cards, and takes it from the others. */
  function mark(group: Group, className = "hinted") {
    places().forEach((button, position) => button.classList.toggle(className, group.includes(position)));
  }

  /** Labels each card with the largest of these bundles that holds it. */
  function markTies(bundles: Group[]) {
    const largestFirst = [...bundles].sort((a, b) => b.length - a.length);
    places().forEach((button, position) => {
      const label = button.querySelector("b");
      const bundle = largestFirst.find((each) => each.includes(position));
      if (bundle) label?.setAttribute("data-tie", bundle.map(letter).join("+"));
      else label?.removeAttribute("data-tie");
    });
  }

  /** A hint names cards by their letters. Where the keys aren't those letters, it names the keys too. */
  function withKeys(hint: string, group: Group): string {
    if (keyMode() !== "board" || group.length === 0) return hint;
    const keys = group.map((position) => capOf(codeFor(position, grid())));
    return `${hint} ${say("play.keys", { keys: listing(keys), n: keys.length })}`;
  }

  function onClick(event: MouseEvent) {
    const button = closest(event, ".card");
    // The second half of a double click must not begin the next pick.
    const isEcho = event.detail === 2 && wasJudged;
    if (button && !isEcho) toggle(places().indexOf(button));
  }

  /** A right click, or on some phones a long press. */
  function onContextMenu(event: MouseEvent) {
    const button = closest(event, ".card");
    if (!button || !owner.onCross) return;
    event.preventDefault();
    owner.onCross(places().indexOf(button));
  }

  /** Takes cards out of the picks, with no verdict on the rest. */
  function drop(group: Group) {
    for (const position of group) picked.delete(position);
    isAtDeadEnd = false;
    show();
    owner.onPicks?.(picked.size, false);
  }

  function endFlash(event: AnimationEvent) {
    delete (event.target as HTMLElement).dataset.flash;
  }

  for (const card of all("div.card", element)) card.replaceWith(asButton(card));
  enableFingers(element, ".card", signal);
  element.addEventListener("click", onClick, { signal });
  element.addEventListener("contextmenu", onContextMenu, { signal });
  element.addEventListener("animationend", endFlash, { signal });
  document.addEventListener(preferences.CHANGED, show, { signal });
  window.addEventListener("resize", show, { signal });
  show();

  const held = () => [...picked];
  return { clear, drop, held, pressClear, press, mark, markTies, places, show, withKeys };
}

export type Board = ReturnType<typeof createBoard>;
