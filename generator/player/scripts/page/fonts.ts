// Asking for the fonts before the style sheet has come. The markup can't, as how to ask depends on where the page is.
import { address } from "./address";
import { make } from "./dom";

export function askForFonts(paths: string): void {
  const isFromDisk = location.protocol === "file:";
  // A sandboxed frame has no origin, and most hosts would refuse it a font.
  if (window.origin === "null" && !isFromDisk) {
    document.documentElement.classList.add("sandboxed");
    return;
  }
  const crossOrigin = isFromDisk ? null : "anonymous";
  for (const path of paths.split(" ").filter(Boolean)) {
    document.head.append(make("link", { rel: "preload", as: "font", crossOrigin, href: address(path) }));
  }
}
