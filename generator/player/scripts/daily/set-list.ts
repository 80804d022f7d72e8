// The list of a puzzle's sets: those that are found, in that order, and then those still hidden.
import { ignoreEcho } from "../board/echo";
import { setPicture } from "../board/set-picture";
import { type Group, letters, type Rule } from "../games/rule";
import type { Task } from "../kinds/kind";
import { say } from "../language";
import { duration } from "../language/wording";
import { all, datum, make, one } from "../page/dom";

export interface Listed {
  rule: Rule;
  task: Task;
  cards: HTMLElement[];
  /** The reader has pressed a set that was set aside. */
  onPutBack: (set: Group) => void;
}

export function createSetList(article: HTMLElement, { rule, task, cards, onPutBack }: Listed) {
  const list = one(".answers ol", article);
  /** One for each answer, in the order of the key. */
  const items = all("li", list);
  /** What a screen reader calls each row, from the top. */
  const rowLabels = all("summary", list).map((summary) => summary.getAttribute("aria-label") ?? "");
  const partners = article.querySelector<HTMLTemplateElement>("template.partners")?.content;
  /** The found sets that the list has, as text to compare. */
  let shown = "";

  function pictureOf(set: Group): HTMLElement {
    const cardsOfSet = set.map((position) => cards[position]);
    const pairing = rule.pairing?.(cardsOfSet.map((card) => datum(card, "card")));
    const partner = partners?.querySelector(`[data-partner="${pairing?.partner}"] .card`) ?? undefined;
    const picture = setPicture(cardsOfSet, pairing, partner);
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

  /** The item for a set that was found, with its cards in it. A decoy has no item until then. */
  function foundItem(set: Group): HTMLElement {
    const index = task.answers.map(letters).indexOf(letters(set));
    const item = index >= 0 ? items[index] : make("li", { className: "decoy" });
    if (item.matches(".found")) return item;
    item.append(task.setsAside ? putBackButton(set) : pictureOf(set));
    item.classList.add("found");
    return item;
  }

  /** A set's place in the key would tell of the others, so found ones move to the top and the rest close up. */
  function arrange(found: Group[]) {
    const foundItems = found.map(foundItem);
    const hiddenItems = items.filter((item) => !foundItems.includes(item));
    const firstHiddenRow = items.length - hiddenItems.length;
    hiddenItems.forEach((item, index) => {
      item.classList.remove("found");
      item.querySelector(".put-back, .set")?.remove();
      item.querySelector("summary")?.setAttribute("aria-label", rowLabels[firstHiddenRow + index]);
    });
    list.replaceChildren(...foundItems, ...hiddenItems);
  }

  /** Each set gets its time, and a bar that is as long. */
  function showTimes(seconds: number[]) {
    const longest = Math.max(1, ...seconds);
    for (const old of all(".split", list)) old.remove();
    seconds.forEach((taken, index) => {
      const split = make("span", { className: "split", textContent: duration(taken * 1000) });
      split.style.setProperty("--share", String(taken / longest));
      list.children.item(index)?.append(split);
    });
  }

  /** `seconds` has the time that each set took. Those are shown only once the puzzle is done. */
  function show(found: Group[], isDone: boolean, seconds: number[]) {
    if (shown !== found.join(" ")) arrange(found);
    shown = found.join(" ");
    if (!isDone) return;
    for (const button of all(".put-back", list)) button.replaceWith(...button.children);
    if (seconds.length > 1) showTimes(seconds);
  }

  function setOf(item: HTMLElement): Group {
    return task.answers[items.indexOf(item)] ?? [];
  }

  return { show, setOf };
}
