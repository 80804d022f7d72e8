// Copying the text of a box, by the button beside it.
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

/** The `holder` has the box, and a line for what came of it. Returns whether the text was copied. */
async function copyFrom(holder: HTMLElement): Promise<boolean> {
  const isCopied = await copy(one("textarea", holder));
  one("[role=status]", holder).textContent = say(isCopied ? "play.copied" : "play.copy_by_hand");
  return isCopied;
}

/** For a holder whose box is hidden. It comes into view only if the reader has to copy by hand. */
async function copyText(text: string, holder: HTMLElement): Promise<void> {
  const box = one<HTMLTextAreaElement>("textarea", holder);
  const button = document.activeElement as HTMLElement;
  box.value = text;
  box.hidden = false;
  const isCopied = await copyFrom(holder);
  box.hidden = isCopied;
  box.classList.toggle("unseen", isCopied);
  if (isCopied) button.focus({ preventScroll: true });
}

/** By the device's share sheet, which a frame may not open; or else by the clipboard. */
export async function send(text: string, holder: HTMLElement): Promise<void> {
  if (window === window.top && "share" in navigator) {
    try {
      await navigator.share({ text });
      return;
    } catch (error) {
      const wasDeclined = ["AbortError", "InvalidStateError"].includes((error as Error).name);
      if (wasDeclined) return;
    }
  }
  await copyText(text, holder);
}

export function enableCopying(): void {
  document.addEventListener("click", (event) => {
    const holder = closest(event, "[data-copy]")?.parentElement;
    if (holder) void copyFrom(holder);
  });
}
