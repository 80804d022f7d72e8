// The list of games that are waiting to be finished. Each can be taken up again, or discarded.
import { ignoreEcho } from "../board/echo";
import { say } from "../language";
import { duration } from "../language/wording";
import { all, make, one } from "../page/dom";
import * as storage from "../reader/storage";
import { gameOf } from "./decks";
import { linkTo } from "./link";
import { type Kept, stateOf } from "./saved";

/** The games that were discarded on this page, by their keys. Each keeps its row, so that it can be restored. */
const discarded = new Map<string, Kept>();

function nameOf(kept: Kept): string {
  const facts = [gameOf(kept.game).title];
  if (kept.players > 1) facts.push(say("table.players", { n: kept.players }));
  facts.push(say("table.left", { n: stateOf(kept).undealt.length }));
  return facts.join(" · ");
}

/** What tells it from another game of the same deck: the clock or the scores, and when it was last played. */
function detailsOf(kept: Kept): string {
  const { ms, at } = kept.saved;
  const facts = [kept.players > 1 ? stateOf(kept).scores.join("–") : duration(ms)];
  if (at) {
    facts.push(new Date(at).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" }));
  }
  return facts.join(" · ");
}

function toggleDiscarded(kept: Kept) {
  if (discarded.delete(kept.key)) {
    storage.write(kept.key, kept.saved);
  } else {
    storage.erase(kept.key);
    discarded.set(kept.key, kept);
  }
}

function itemFor(kept: Kept, onToggle: () => void): HTMLElement {
  const isDiscarded = discarded.has(kept.key);
  const about = isDiscarded ? make("s") : make("a", { href: linkTo(kept) });
  about.append(make("span", { textContent: nameOf(kept) }), " ", make("small", { textContent: detailsOf(kept) }));
  const action = say(isDiscarded ? "table.restore" : "table.discard");
  const button = make("button", { className: "button", textContent: action });
  button.setAttribute("aria-label", action + say("list.colon") + about.textContent);
  button.addEventListener("click", (click) => {
    ignoreEcho(click);
    toggleDiscarded(kept);
    onToggle();
  });
  const item = make("li");
  item.append(about, button);
  return item;
}

/** The latest first. `onChange` must list them anew. */
export function listUnfinished(games: Kept[], onChange: () => void): void {
  for (const { key } of games) discarded.delete(key); // it has been played again since
  const rows = [...games, ...discarded.values()];
  rows.sort((a, b) => (b.saved.at ?? 0) - (a.saved.at ?? 0) || a.key.localeCompare(b.key));
  const items = rows.map((kept, row) =>
    itemFor(kept, () => {
      onChange();
      all(".unfinished button").at(row)?.focus();
    }),
  );
  one(".unfinished ul").replaceChildren(...items);
  one(".unfinished").hidden = rows.length === 0;
}
