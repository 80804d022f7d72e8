// The choice of game that the page opens on, with the games that are waiting to be finished.
import { all, datum } from "../page/dom";
import * as storage from "../reader/storage";
import { unfinished } from "./saved";
import { listUnfinished } from "./unfinished";

/** Sets one of the page's menus to the `asked` value, or else to its stored one. Stores and returns the result. */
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

export function showChoice(mode: string): void {
  const games = unfinished(mode);
  const players = chosen(mode, "players") ?? 1;
  chosen(mode, "seconds"); // restores that menu
  for (const tile of all(".choice [data-game]")) {
    const isWaiting = games.some((kept) => kept.game === datum(tile, "game") && kept.players === players);
    tile.dataset.progress = isWaiting ? "begun" : "";
  }
  listUnfinished(games, () => showChoice(mode));
}
