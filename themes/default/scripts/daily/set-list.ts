// The list of a puzzle's sets: those that are found, in that order, and then those still hidden.
import { asThumbnail } from "../board/card";
import { all, make } from "../page/dom";
import { type Group, letters } from "../games/rule";

export function createSetList(list: HTMLElement, answers: Group[], cards: HTMLElement[]) {
  const items = new Map(all("li", list).map((item, index) => [letters(answers[index]), item]));
  const [numbers, sets] = [all("summary", list).map((each) => each.getAttribute("aria-label") ?? ""), new Map<HTMLElement, Group>()];
  answers.forEach((set) => sets.set(items.get(letters(set)) as HTMLElement, set));
  let shown = "";

  function foundItem(set: Group): HTMLElement {
    const item = items.get(letters(set)) ?? make("li", { className: "decoy" });
    const picture = make("span", { className: "set" });
    picture.append(...set.map((at) => asThumbnail(cards[at])), make("span", { textContent: letters(set) }));
    if (!item.matches(".found")) item.append(picture);
    item.classList.add("found");
    return item;
  }

  /** A set's place in the key would tell of the others, so found ones move to the top and the rest close up. */
  function show(found: Group[]) {
    if (shown === (shown = found.join(" "))) return;
    const first = found.map(foundItem);
    const hidden = [...items.values()].filter((item) => !first.includes(item));
    hidden.forEach((item, index) => {
      item.classList.remove("found");
      item.querySelector(".set")?.remove();
      item.querySelector("summary")?.setAttribute("aria-label", numbers[items.size - hidden.length + index]);
    });
    list.replaceChildren(...first, ...hidden);
  }

  return { show, setOf: (item: HTMLElement) => sets.get(item) ?? [] };
}
