// Asking for the fonts before the style sheet has come. The markup can't, as that is an error on a page from disk.
import { address } from "./address";
import { make } from "./dom";

export function askForFonts(paths: string): void {
  if (location.protocol === "file:") return;
  // A sandboxed frame has no origin, and most hosts would refuse it a font.
  if (window.origin === "null") {
    document.documentElement.classList.add("sandboxed");
    return;
  }
  for (const path of paths.split(" ").filter(Boolean)) {
    document.head.append(make("link", { rel: "preload", as: "font", crossOrigin: "", href: address(path) }));
  }
}
