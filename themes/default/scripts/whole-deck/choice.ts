// The choice of game that the page opens on, with the games that are waiting to be finished.
import { say } from "../language";
import { all, datum, make, one } from "../page/dom";
import * as storage from "../reader/storage";
import { gameOf } from "./decks";
import { linkTo } from "./link";
import { isBegun, type Kept, stateOf, unfinished } from "./saved";

/** A list's value, which is remembered. A `wish` that the list has replaces it. */
export function chosen(mode: string, name: string, wish?: unknown): number | undefined {
  const select = document.querySelector<HTMLSelectElement>(`.choice [name=${name}]`);
  if (!select) return undefined;
  const values = [...select.options].map((option) => option.value);
  select.value = ([wish, storage.read(`${mode}/${name}`)] as string[]).find((each) => values.includes(each)) ?? select.value;
  storage.write(`${mode}/${name}`, select.value);
  return Number(select.value);
}

function itemFor(kept: Kept): HTMLElement {
  const players = kept.players > 1 ? say("table.players", { n: kept.players }) : [];
  const textContent = [gameOf(kept.game).title, players, say("table.left", { n: stateOf(kept).undealt.length })].flat().join(" · ");
  const item = make("li");
  item.append(make("a", { href: linkTo(kept), textContent }));
  return item;
}

export function showChoice(mode: string): void {
  const games = unfinished(mode).filter(isBegun);
  const players = chosen(mode, "players") ?? 1;
  chosen(mode, "seconds");
  for (const tile of all(".choice [data-game]")) {
    tile.dataset.progress = games.some((kept) => kept.game === datum(tile, "game") && kept.players === players) ? "begun" : "";
  }
  one(".unfinished ul").replaceChildren(...games.map(itemFor));
  one(".unfinished").hidden = !games.length;
}
