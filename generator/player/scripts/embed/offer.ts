// A day's self-contained snippet is large, so it is loaded only once the reader asks how to embed the puzzle.
import { datum, one } from "../page/dom";
import { load } from "../page/load";

/** The build has compressed it, and written that in Base64. */
async function unpacked(packed: string): Promise<string> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
}

export function offerSnippet(holder: HTMLElement): void {
  const copy = one<HTMLButtonElement>("button", holder);

  async function fetchSnippet() {
    if (!copy.disabled) return;
    const snippet = await load<string>(datum(holder, "snippet"));
    if (!snippet) return;
    one<HTMLTextAreaElement>("textarea", holder).value = await unpacked(snippet);
    copy.disabled = false;
  }

  copy.disabled = true;
  one(".snippets").addEventListener("toggle", () => void fetchSnippet());
}
