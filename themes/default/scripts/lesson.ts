// Teaching a game by doing: a few sets to complete, and then the way back to the puzzle.
import { createBoard } from "./board/board";
import { isForGame } from "./board/keyboard";
import { missText, teller } from "./board/status";
import { all, datum, one } from "./page/dom";
import { gameNamed } from "./games";
import { say } from "./language";
import { address } from "./page/site";

const game = gameNamed(datum(one(".lesson"), "game"));
const steps = all(".step");

steps.forEach((step, index) => {
  const [tell, onward] = [teller(one(".status", step)), one(".onward", step)];
  const next = steps.at(index + 1);
  const board = createBoard(one(".board", step), {
    game: () => game,
    given: [...all(".given", step).keys()],
    mayPick: () => Boolean(onward.hidden),
    onMiss: (why) => tell(missText(why, true), "bad"),
    onSet(set) {
      board.mark(set, "answer");
      tell(next ? say("lesson.right") : `${say("lesson.right")} ${say("lesson.done")}`, "good");
      onward.hidden = false;
      onward.focus();
    },
  });
  document.addEventListener("keydown", (event) => !step.hidden && isForGame(event) && board.press(event));
  onward.addEventListener("click", () => {
    if (!next) return;
    [step.hidden, next.hidden] = [true, false];
    one("button.card:not(.given)", next).focus();
  });
});

const from = /^#from=((?:[\w-]+\/){0,2})(?:index\.html)?$/.exec(location.hash);
if (from) for (const link of all<HTMLAnchorElement>(".back")) link.href = address(`${from[1]}index.html`);
for (const link of all<HTMLAnchorElement>("main nav a")) link.hash = location.hash;
