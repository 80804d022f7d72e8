// Buttons that copy the text of the box before them.
import { closest, one } from "./dom";
import { say } from "../language";

async function copy(box: HTMLTextAreaElement): Promise<boolean> {
  try {
    // A frame may not use the clipboard, and says so on the console if it tries.
    if (window !== window.top) throw new Error("framed");
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    box.select();
    return document.execCommand("copy");
  }
}

export function enableCopying(): void {
  document.addEventListener("click", async (event) => {
    const holder = closest(event, "[data-copy]")?.parentElement;
    if (holder) one("[role=status]", holder).textContent = say((await copy(one("textarea", holder))) ? "play.copied" : "play.copy_by_hand");
  });
}
