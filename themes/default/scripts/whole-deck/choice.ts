// The choice of game that the page opens on, with the games that are waiting to be finished.
import { say } from "../language";
import { all, datum, make, one } from "../page/dom";
import * as storage from "../reader/storage";
import { gameOf } from "./decks";
import { linkTo } from "./link";
import { isBegun, type Kept, stateOf, unfinished } from "./saved";

/** Sets one of the page's lists to what is `asked`, or else to its last value, and remembers and returns that. */
export function chosen(mode: string, name: string, asked?: string | null): number | undefined {
  const select = document.querySelector<HTMLSelectElement>(`.choice [name=${name}]`);
  if (!select) return undefined;
  const key = `${mode}/${name}`;
  const values = [...select.options].map((option) => option.value);
  const offered = (wanted: unknown) => values.find((value) => value === wanted);
  select.value = offered(asked) ?? offered(storage.read(key)) ?? select.value;
  storage.write(key, select.value);
  return Number(select.value);
}

function itemFor(kept: Kept): HTMLElement {
  const facts = [gameOf(kept.game).title];
  if (kept.players > 1) facts.push(say("table.players", { n: kept.players }));
  facts.push(say("table.left", { n: stateOf(kept).undealt.length }));
  const item = make("li");
  item.append(make("a", { href: linkTo(kept), textContent: facts.join(" · ") }));
  return item;
}

export function showChoice(mode: string): void {
  const games = unfinished(mode).filter(isBegun);
  const players = chosen(mode, "players") ?? 1;
  chosen(mode, "seconds"); // restores its list
  for (const tile of all(".choice [data-game]")) {
    const isWaiting = games.some((kept) => kept.game === datum(tile, "game") && kept.players === players);
    tile.dataset.progress = isWaiting ? "begun" : "";
  }
  one(".unfinished ul").replaceChildren(...games.map(itemFor));
  one(".unfinished").hidden = !games.length;
}
