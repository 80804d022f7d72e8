// What a page that teaches knows of the puzzle that its reader came from.
import { all, datum } from "../page/dom";
import { addressOf, boardLeft, cameFrom } from "../page/way-back";

/** Leads back to the puzzle that the reader came from, even by way of another game's rules. */
export function showWayBack(): void {
  for (const link of all<HTMLAnchorElement>("main nav a")) link.hash = location.hash;
  const origin = cameFrom();
  if (!origin) return;
  for (const link of all<HTMLAnchorElement>(".back")) link.href = addressOf(origin);
}

/** Whether none of the sets that this shows is on the board that the reader came from. */
function isHarmless(element: HTMLElement): boolean {
  const board = boardLeft();
  const sets = datum(element, "sets").split(" ");
  return !sets.some((set) => set.split(",").every((card) => board.includes(card)));
}

/** Removes all but the first harmless one, and gives that. */
export function keepHarmless(choices: HTMLElement[]): HTMLElement | undefined {
  const kept = choices.find(isHarmless);
  for (const choice of choices) if (choice !== kept) choice.remove();
  return kept;
}
