// Telling the styles how far down the page the board starts. A theme's header or a notice may have pushed it down.
import { one } from "../page/dom";

/** It measures again only when the puzzle's heading changes size, so that nothing moves in the middle of a game. */
export function makeRoomAbove(article: HTMLElement, signal: AbortSignal): void {
  function measure() {
    if (article.matches(".done")) return;
    const top = one(".board", article).getBoundingClientRect().top + scrollY;
    article.style.setProperty("--top", `${top}px`);
  }

  const observer = new ResizeObserver(measure);
  observer.observe(one("header", article));
  signal.addEventListener("abort", () => observer.disconnect());
}
