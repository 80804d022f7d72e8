// The way from a game's rules back to the puzzle. It travels in the fragment of the rules' address, as
// `#from=classic/2026-12-08/`, or with a deal as `#from=play/solitaire/#level=set&deal=k3f9`. The cards of
// the puzzle go before it, as `#board=2122,1313&from=…`, so that the rules can avoid showing its answers.
import { all, datum } from "./dom";
import { address } from "./address";

/** A folder of this site that is at most two deep, then any file in it, then a fragment. */
const FROM = /^#(?:board=[\d,]*&)?from=(?<folder>(?:[\w-]+\/){0,2})[\w.-]*(?<deal>#.*)?$/;
const BOARD = /^#board=([\d,]*)/;
const TEACHING = "a.to-rules, a.to-method";

interface Origin {
  folder: string;
  deal?: string;
}

export const cameFrom = () => FROM.exec(location.hash)?.groups as Origin | undefined;

/** The cards of the puzzle that the reader came from. */
export const boardLeft = (): string[] => BOARD.exec(location.hash)?.[1].split(",") ?? [];

export const addressOf = ({ folder, deal = "" }: Origin) => address(`${folder}index.html${deal}`);

/** A day's answers lie in the folder of its puzzle, and a year's calendar in that of its series. */
function fragmentFromHere(): string {
  if (cameFrom() || document.querySelector(".lesson")) return location.hash;
  // The markup gives the page's address, since a host may serve the page at another.
  const folder = datum(document.documentElement, "address").replace(/[^/]*$/, "");
  const isAmongPuzzles = folder === "" || document.querySelector(".masthead [aria-current]") !== null;
  const deal = location.hash.includes("=") ? location.hash : "";
  const cards = all(".board [data-card]").map((card) => datum(card, "card"));
  const parts = [];
  if (cards.length > 0) parts.push(`board=${cards.join()}`);
  if (isAmongPuzzles) parts.push(`from=${folder}${deal}`);
  return parts.join("&");
}

/** Has this page's links to the rules carry the way back. */
export function markWayBack(): void {
  for (const link of all<HTMLAnchorElement>(TEACHING)) link.hash = fragmentFromHere();
}

/** A board may change while its page is open, so the links are marked afresh whenever they are about to be used. */
export function keepWayBack(): void {
  markWayBack();
  for (const link of all(TEACHING)) {
    for (const use of ["pointerdown", "focus", "click"]) link.addEventListener(use, markWayBack);
  }
}

/** For a page whose game can change: points its links at `play/rules/FOLDER/` and `play/solve/FOLDER/`. */
export function linkToRules(folder: string): void {
  for (const link of all<HTMLAnchorElement>("a.to-rules")) link.href = address(`play/rules/${folder}/index.html`);
  for (const link of all<HTMLAnchorElement>("a.to-method")) link.href = address(`play/solve/${folder}/index.html`);
  markWayBack();
}
