// Working through a method on a small board. Each passage is shown once the reader has answered its questions.
import { asButton } from "../board/card";
import { ignoreEcho } from "../board/echo";
import { positionOf } from "../board/key-places";
import { isForGame } from "../board/keyboard";
import { type Group, letter } from "../games/rule";
import { listing, say } from "../language";
import { all, datum, make, one } from "../page/dom";
import * as preferences from "../reader/preferences";

const groupIn = (question: HTMLElement, name: string): Group =>
  datum(question, name).split(" ").filter(Boolean).map(Number);

export function workThrough(walk: HTMLElement): void {
  const part = (selector: string) => one(selector, walk);
  const passages = all(".method > section", walk);
  /** In order: each passage's questions, and then the passage itself. */
  const turns = passages.flatMap((passage) => [...all(".question", passage), passage]);
  const picked = new Set<number>();
  let turn = 0;

  for (const card of all(".board > .card", walk)) card.replaceWith(asButton(card));
  const cards = all(".board > .card", walk);
  const questionNow = () => (turns.at(turn)?.matches(".question") ? turns[turn] : undefined);

  function showCards() {
    const question = questionNow();
    cards.forEach((card, position) => {
      card.setAttribute("aria-pressed", String(picked.has(position)));
      if (!question) return;
      card.classList.toggle("hinted", groupIn(question, "about").includes(position));
      card.classList.toggle("crossed", groupIn(question, "out").includes(position));
    });
  }

  /** `verdict` is on what the reader has just done. */
  function show(verdict: string) {
    const question = questionNow();
    const isOver = turn === turns.length - 1;
    const words = make("span");
    words.append(`${verdict} `, ...(question?.cloneNode(true).childNodes ?? []));
    if (isOver) words.append(say("lesson.done"));
    part(".status").replaceChildren(words);
    for (const passage of passages) passage.hidden = !isOver && passage !== turns[turn];
    part(".absent-card").hidden = !question || !("mayBeAbsent" in question.dataset);
    part(".show-me").hidden = !question;
    part(".onward").hidden = Boolean(question) || isOver;
    showCards();
  }

  /** The answer stays picked while its passage is read. */
  function goOn(verdict: string) {
    const hadFocus = part(".report").contains(document.activeElement);
    turn++;
    if (questionNow()) picked.clear();
    show(verdict);
    if (hadFocus) (questionNow() ? cards[0] : part(".onward")).focus({ preventScroll: true });
  }

  function pick(position: number) {
    const question = questionNow();
    if (!question) return;
    const wanted = groupIn(question, "wanted");
    if (!wanted.includes(position)) {
      cards[position].dataset.flash = "wrong";
      show(say("lesson.no"));
      return;
    }
    picked.add(position);
    if (picked.size === wanted.length) goOn(say("lesson.yes"));
    else show("");
  }

  function sayAbsent() {
    const question = questionNow();
    if (!question) return;
    if (groupIn(question, "wanted").length > 0) show(say("lesson.no"));
    else goOn(say("lesson.yes"));
  }

  function showAnswer() {
    const question = questionNow();
    if (!question) return;
    const wanted = groupIn(question, "wanted");
    for (const position of wanted) picked.add(position);
    goOn(`${wanted.length > 0 ? listing(wanted.map(letter)) : say("lesson.absent")}.`);
  }

  function onPress(button: string, act: () => void) {
    part(button).addEventListener("click", (click) => {
      ignoreEcho(click);
      act();
    });
  }

  function onKey(event: KeyboardEvent) {
    if (!isForGame(event) || preferences.get("keys") === "off") return;
    const position = positionOf(event, "letters", { columns: 1, cells: [...cards.keys()] });
    if (position >= 0) pick(position);
  }

  cards.forEach((card, position) => {
    card.addEventListener("click", () => pick(position));
    card.addEventListener("animationend", () => delete card.dataset.flash);
  });
  onPress(".absent-card", sayAbsent);
  onPress(".show-me", showAnswer);
  onPress(".onward", () => goOn(""));
  document.addEventListener("keydown", onKey);
  walk.hidden = false;
  show("");
}
