// Teaching a game by doing: a few sets to complete, and then the way back to the puzzle.
import { createBoard } from "./board/board";
import { isForGame } from "./board/keyboard";
import { missText, teller } from "./board/status";
import { gameNamed } from "./games";
import { upTo } from "./games/rule";
import { say } from "./language";
import { all, datum, one } from "./page/dom";
import { address } from "./page/site";

/** A page of this site, at most two folders deep, as early.ts names it. */
const CAME_FROM = /^#from=(?<folder>(?:[\w-]+\/){0,2})(?:index\.html)?$/;

const game = gameNamed(datum(one(".lesson"), "game"));

function teach(step: HTMLElement, next: HTMLElement | undefined) {
  const tell = teller(one(".status", step));
  const onward = one(".onward", step);
  const board = createBoard(one(".board", step), {
    game: () => game,
    given: upTo(all(".given", step).length),
    mayPick: () => Boolean(onward.hidden),
    onMiss: (why) => tell(missText(why, true), "bad"),
    onSet(set) {
      board.mark(set, "answer");
      tell(next ? say("lesson.right") : `${say("lesson.right")} ${say("lesson.done")}`, "good");
      onward.hidden = false;
      onward.focus();
    },
  });
  document.addEventListener("keydown", (event) => {
    if (!step.hidden && isForGame(event)) board.press(event);
  });
  onward.addEventListener("click", () => {
    if (!next) return;
    step.hidden = true;
    next.hidden = false;
    one("button.card:not(.given)", next).focus();
  });
}

/** Leads back to the puzzle that the reader came from, even by way of another game's rules. */
function showWayBack() {
  for (const link of all<HTMLAnchorElement>("main nav a")) link.hash = location.hash;
  const from = CAME_FROM.exec(location.hash)?.groups;
  if (!from) return;
  for (const link of all<HTMLAnchorElement>(".back")) link.href = address(`${from.folder}index.html`);
}

const steps = all(".step");
steps.forEach((step, index) => teach(step, steps.at(index + 1)));
showWayBack();
