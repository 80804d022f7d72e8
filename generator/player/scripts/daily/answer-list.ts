// The list of the answers that are still hidden.
import type { Group } from "../games/rule";
import { has, type Task } from "../kinds/kind";
import { all, one } from "../page/dom";

export function createAnswerList(article: HTMLElement, { answers }: Task) {
  const list = one(".answers ol", article);
  /** One for each answer, in the order of the key. */
  const items = all("li", list);
  /** What a screen reader calls each row, from the top. */
  const rowLabels = items.map((item) => one("summary", item).getAttribute("aria-label") ?? "");

  /** A set's place in the key would tell of the others, so the rest close up when one is found. */
  function show(found: Group[]) {
    const hidden = items.filter((_, index) => !has(found, answers[index]));
    const isAsItWas = hidden.length === list.children.length && hidden.every((item) => item.parentElement === list);
    if (isAsItWas) return;
    hidden.forEach((item, row) => one("summary", item).setAttribute("aria-label", rowLabels[row]));
    list.replaceChildren(...hidden);
  }

  function setOf(item: HTMLElement): Group {
    return answers[items.indexOf(item)] ?? [];
  }

  return { show, setOf };
}
