// Teaching a game by doing: a few sets to complete, and then the way back to the puzzle.
import { createBoard } from "../board/board";
import { ignoreEcho } from "../board/echo";
import { isForGame } from "../board/keyboard";
import { missText, teller } from "../board/status";
import { gameNamed } from "../games";
import { upTo } from "../games/rule";
import { say } from "../language";
import { keepHarmless, showWayBack } from "../lessons/visit";
import { all, datum, one } from "../page/dom";
import { boardLeft, cameFrom } from "../page/way-back";

const game = gameNamed(datum(one(".lesson"), "game"), one(".lesson").dataset.shapes);

function teach(step: HTMLElement, next: HTMLElement | undefined) {
  const tell = teller(one(".status", step), one(".board", step));
  const onward = one(".onward", step);
  const board = createBoard(one(".board", step), {
    game: () => game,
    given: upTo(all(".given", step).length),
    mayPick: () => Boolean(onward.hidden),
    onMiss: (why) => tell(missText(why, true), "bad"),
    onSet(set) {
      board.mark(set, "answer");
      tell(next ? say("lesson.right") : `${say("lesson.right")} ${say("lesson.done")}`, "good");
      for (const because of all(".because", step)) because.hidden = false;
      onward.hidden = false;
      onward.focus();
    },
  });
  document.addEventListener("keydown", (event) => {
    if (!step.hidden && isForGame(event)) board.press(event);
  });
  onward.addEventListener("click", (click) => {
    if (!next) return;
    ignoreEcho(click);
    step.hidden = true;
    next.hidden = false;
    one("button.card:not(.given)", next).focus();
  });
}

/** Of the goals of this game's series, keeps only that of the series which the reader came from. */
function showOwnGoal() {
  const series = cameFrom()?.folder.split("/")[0] ?? "";
  const goals = all(".goal");
  const own = goals.find((goal) => series && datum(goal, "series").split(" ").includes(series));
  if (!own) return;
  for (const goal of goals) goal.hidden = goal !== own;
}

/** The examples change with every board, so a reader can't tell when some were skipped for being answers. */
function chooseExamples() {
  if (boardLeft().length === 0) return;
  const rounds = all(".round[data-sets]");
  const first = boardLeft().reduce((sum, card) => sum + Number(card), 0) % rounds.length;
  keepHarmless([...rounds.slice(first), ...rounds.slice(0, first)])?.classList.remove("spare");
}

function chooseSteps(): HTMLElement[] {
  const numbers = new Set(all(".step").map((step) => datum(step, "step")));
  return [...numbers].flatMap((number) => keepHarmless(all(`.step[data-step="${number}"]`)) ?? []);
}

chooseExamples();
const steps = chooseSteps();
steps.forEach((step, index) => {
  step.hidden = index > 0;
  teach(step, steps.at(index + 1));
});
showWayBack();
showOwnGoal();
