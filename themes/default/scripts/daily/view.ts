// Showing an attempt on its puzzle's page. Nothing here changes the attempt.
import type { Board } from "../board/board";
import type { Task } from "../kinds/kind";
import { say } from "../language";
import { datum, one } from "../page/dom";
import type { Attempt } from "../reader/attempt";
import * as storage from "../reader/storage";
import { answersLeft, currentHint, foundSets, setHolding } from "./moves";
import { createSetList } from "./set-list";

/** A returning reader's folded rule stays folded, for that game. */
function rememberFolding(rule: HTMLDetailsElement) {
  const key = `rule/${datum(rule, "rule")}`;
  rule.open = storage.read(key) !== "folded";
  one("summary", rule).addEventListener("click", () => storage.write(key, rule.open ? "folded" : "open"));
}

/** Tells a reader who had begun another board on this day why it has gone. */
function showReplacement(notice: HTMLElement, { replaced }: Attempt) {
  notice.hidden = !replaced;
  if (replaced) notice.textContent = say(replaced.ms === undefined ? "play.replaced" : "play.replaced_solved");
}

export function createView(article: HTMLElement, task: Task, board: Board) {
  const part = (selector: string) => one(selector, article);
  const list = createSetList(part(".answers ol"), task.answers, board.places());

  function show(attempt: Attempt, isPaused: boolean) {
    const isDone = answersLeft(task, attempt) === 0;
    // A damaged record may claim a solve without its sets.
    const isFalseSolve = attempt.state === "solved" && !isDone;
    article.classList.toggle("paused", isPaused);
    article.classList.toggle("done", isDone);
    part(".board").dataset.state = isFalseSolve ? "playing" : attempt.state;
    part(".board").setAttribute("aria-hidden", String(isPaused));
    part(".pause").setAttribute("aria-label", say(isPaused ? "play.resume" : "play.pause"));
    for (const button of [...board.places(), part(".hint"), part(".pause")]) {
      button.setAttribute("aria-disabled", String(isDone));
    }
    board.places().forEach((card, position) => {
      card.classList.toggle("aside", !isDone && setHolding(task, attempt, position) !== undefined);
      card.tabIndex = isPaused ? -1 : 0;
    });
    list.show(foundSets(task, attempt));
    showReplacement(part(".replaced"), attempt);
    if (isDone) {
      board.clear();
      board.mark([]);
      board.mark([], "answer");
    } else {
      board.mark(currentHint(task, attempt)?.marked ?? []);
    }
  }

  /** Marks the cards of the answer in this item of the list; or, given none, no cards. */
  function markAnswer(item: HTMLElement | undefined) {
    board.mark(item ? list.setOf(item) : [], "answer");
  }

  rememberFolding(part(".rule") as HTMLDetailsElement);
  return { show, markAnswer };
}
