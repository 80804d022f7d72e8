// The list of a puzzle's sets: those that are found, in that order, and then those still hidden.
import { asThumbnail } from "../board/card";
import { type Group, letters } from "../games/rule";
import { all, make } from "../page/dom";

export function createSetList(list: HTMLElement, answers: Group[], cards: HTMLElement[]) {
  /** One for each answer, in the order of the key. */
  const items = all("li", list);
  /** What a screen reader calls each row, from the top. */
  const rowLabels = all("summary", list).map((summary) => summary.getAttribute("aria-label") ?? "");
  let shown = "";

  /** The item for a set that was found, with its cards in it. A decoy has no item until then. */
  function foundItem(set: Group): HTMLElement {
    const index = answers.map(letters).indexOf(letters(set));
    const item = index >= 0 ? items[index] : make("li", { className: "decoy" });
    if (item.matches(".found")) return item;
    const picture = make("span", { className: "set" });
    picture.append(...set.map((position) => asThumbnail(cards[position])));
    picture.append(make("span", { textContent: letters(set) }));
    item.append(picture);
    item.classList.add("found");
    return item;
  }

  /** A set's place in the key would tell of the others, so found ones move to the top and the rest close up. */
  function show(found: Group[]) {
    if (shown === found.join(" ")) return;
    shown = found.join(" ");
    const foundItems = found.map(foundItem);
    const hiddenItems = items.filter((item) => !foundItems.includes(item));
    const firstHiddenRow = items.length - hiddenItems.length;
    hiddenItems.forEach((item, index) => {
      item.classList.remove("found");
      item.querySelector(".set")?.remove();
      item.querySelector("summary")?.setAttribute("aria-label", rowLabels[firstHiddenRow + index]);
    });
    list.replaceChildren(...foundItems, ...hiddenItems);
  }

  function setOf(item: HTMLElement): Group {
    return answers[items.indexOf(item)] ?? [];
  }

  return { show, setOf };
}
