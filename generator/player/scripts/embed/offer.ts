// A day's self-contained snippet is large, so it is loaded only once the reader asks how to embed the puzzle.
import { datum, one } from "../page/dom";
import { load } from "../page/load";

export function offerSnippet(holder: HTMLElement): void {
  const copy = one<HTMLButtonElement>("button", holder);

  async function fetchSnippet() {
    if (!copy.disabled) return;
    const snippet = await load<string>(datum(holder, "snippet"));
    if (!snippet) return;
    one<HTMLTextAreaElement>("textarea", holder).value = snippet;
    copy.disabled = false;
  }

  copy.disabled = true;
  one(".snippets").addEventListener("toggle", () => void fetchSnippet());
}
