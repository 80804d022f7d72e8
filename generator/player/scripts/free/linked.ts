// The board that a page's address names: `#game=set&kind=find&cards=2122,1313,…`.
import { deckOf } from "../board/decks";
import { say } from "../language";
import { checkOf } from "./link";
import { quoted } from "./proof";
import { looks, present, showFault, tasks } from "./stage";

/** What a sentence leaves at the end of a link. */
const STRAY_MARKS = /[.,;:!?)\]]+$/;

/** A game's name alone stands for its usual deck, whose rules have that name. Unknown shapes give its usual ones. */
function lookOf(name: string, shapes: string) {
  const every = Object.values(looks);
  const usual = every.find((look) => look.game === name || look.rules === name);
  return every.find((look) => look.game === usual?.game && look.shapeSet === shapes) ?? usual;
}

function follow() {
  const link = new URLSearchParams(location.hash.slice(1).replace(STRAY_MARKS, ""));
  const read = (name: string) => (link.get(name) ?? "").trim().toLowerCase();
  const game = read("game") || "set";
  const kind = read("kind") || "find";
  const codes = read("cards")
    .split(/[\s,;]+/)
    .filter(Boolean);
  const look = lookOf(game, read("shapes"));
  if (!look) {
    showFault(say("table.unknown", { game: quoted(game) }));
  } else if (!Object.hasOwn(tasks, kind)) {
    showFault(say("board.unknown_kind", { kind: quoted(kind) }));
  } else if (codes.length === 0) {
    showFault(say("board.no_cards"));
  } else if (read("check") && read("check") !== checkOf(codes)) {
    showFault(say("board.changed"));
  } else {
    // A card's dots may be given in any order.
    const cards = deckOf(look).isLists ? codes.map((code) => [...code].sort().join("")) : codes;
    present({ look, kind, cards, title: look.name });
  }
}

export function playLinkedBoard(): void {
  window.addEventListener("hashchange", () => {
    if (location.hash !== "#main") follow(); // where the link that skips the masthead leads
  });
  follow();
}
