// Buttons that copy the text of the box before them.
import { say } from "../language";
import { closest, one } from "./dom";

function copyBySelecting(box: HTMLTextAreaElement): boolean {
  box.select();
  return document.execCommand("copy");
}

/** Returns whether the text was copied. */
async function copy(box: HTMLTextAreaElement): Promise<boolean> {
  // A frame may not use the clipboard, and says so on the console if it tries.
  if (window !== window.top) return copyBySelecting(box);
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return copyBySelecting(box);
  }
}

export function enableCopying(): void {
  document.addEventListener("click", async (event) => {
    const holder = closest(event, "[data-copy]")?.parentElement;
    if (!holder) return;
    const isCopied = await copy(one("textarea", holder));
    one("[role=status]", holder).textContent = say(isCopied ? "play.copied" : "play.copy_by_hand");
  });
}
