// The tray of the sets that have been found, in that order.
import { ignoreEcho } from "../board/echo";
import { setPicture } from "../board/set-picture";
import { type Group, letters, type Rule } from "../games/rule";
import { has, type Task } from "../kinds/kind";
import { say } from "../language";
import { duration } from "../language/wording";
import { all, datum, make, one } from "../page/dom";

export interface Laid {
  rule: Rule;
  task: Task;
  cards: HTMLElement[];
  /** The reader has pressed a set that was set aside. */
  onPutBack: (set: Group) => void;
}

const FLIGHT = { duration: 420, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

/** Moves a small card to its place from where its large one lies. Nothing waits for it. */
function fly(thumbnail: HTMLElement, card: HTMLElement) {
  const from = card.getBoundingClientRect();
  const to = thumbnail.getBoundingClientRect();
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
  thumbnail.animate({ transform: [start, "none"], transformOrigin: ["0 0", "0 0"] }, FLIGHT);
}

export function createTray(article: HTMLElement, { rule, task, cards, onPutBack }: Laid) {
  const tray = one(".tray", article);
  const emptySlot = one("li", tray).cloneNode(true);
  const partners = article.querySelector<HTMLTemplateElement>("template.partners")?.content;
  /** The slots that are filled, by their sets' letters. */
  let filled = new Map<string, HTMLElement>();

  const cardsOf = (set: Group) => set.map((position) => cards[position]);
  const pairingOf = (set: Group) => rule.pairing?.(cardsOf(set).map((card) => datum(card, "card")));

  function pictureOf(set: Group): HTMLElement {
    const pairing = pairingOf(set);
    const partner = partners?.querySelector(`[data-partner="${pairing?.partner}"] .card`) ?? undefined;
    const picture = setPicture(cardsOf(set), pairing, partner);
    picture.append(make("span", { className: "unseen", textContent: letters(set) }));
    return picture;
  }

  function putBackButton(set: Group): HTMLElement {
    const label = say("sort.put_back_set", { cards: letters(set) });
    const button = make("button", { className: "put-back", title: label });
    button.setAttribute("aria-label", label);
    button.append(pictureOf(set));
    button.addEventListener("click", (click) => {
      ignoreEcho(click);
      cards[set[0]].focus({ preventScroll: true });
      onPutBack(set);
    });
    return button;
  }

  function slotWith(set: Group): HTMLElement {
    const slot = make("li", { className: has(task.answers, set) ? "found" : "found decoy" });
    slot.append(task.setsAside ? putBackButton(set) : pictureOf(set));
    return slot;
  }

  function fill(found: Group[]) {
    const names = found.map(letters);
    if (names.join() === [...filled.keys()].join()) return;
    filled = new Map(found.map((set) => [letters(set), filled.get(letters(set)) ?? slotWith(set)]));
    const empty = task.answers.slice(found.length).map(() => emptySlot.cloneNode(true));
    tray.replaceChildren(...filled.values(), ...empty);
  }

  /** Each set gets its time, and a bar that is as long. */
  function showTimes(seconds: number[]) {
    const longest = Math.max(1, ...seconds);
    for (const old of all(".split", tray)) old.remove();
    seconds.forEach((taken, index) => {
      const split = make("span", { className: "split", textContent: duration(taken * 1000) });
      split.style.setProperty("--share", String(taken / longest));
      tray.children.item(index)?.append(split);
    });
  }

  /** `seconds` has the time that each set took. Those are shown only once the puzzle is done. */
  function show(found: Group[], isDone: boolean, seconds: number[]) {
    fill(found);
    if (!isDone) return;
    // The finish moves the tray, so a set that is still on its way would fly from the wrong place.
    for (const flight of tray.getAnimations({ subtree: true })) flight.cancel();
    for (const button of all(".put-back", tray)) button.replaceWith(...button.children);
    if (seconds.length > 1) showTimes(seconds);
  }

  /** Has a set that was just found travel here from the board. */
  function receive(set: Group) {
    const slot = filled.get(letters(set));
    if (!slot || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const pairing = pairingOf(set);
    const inOrder = pairing ? [...pairing.first, ...pairing.second].map((index) => set[index]) : set;
    all(".card:not(.absent)", slot).forEach((thumbnail, index) => fly(thumbnail, cards[inOrder[index]]));
  }

  return { show, receive };
}
