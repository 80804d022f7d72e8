// Showing an attempt on its puzzle's page. Nothing here changes the attempt.
import type { Board } from "../board/board";
import { type Group, letter } from "../games/rule";
import { say } from "../language";
import { all, one } from "../page/dom";
import { type Attempt, secondsBySet } from "../reader/attempt";
import { createAnswerList } from "./answer-list";
import { invitation, passChallengeOn } from "./challenge";
import { answersLeft, currentHint, foundSets, ruledOut, setHolding, tiesGiven } from "./moves";
import { createTray, type Laid } from "./tray";

/** Tells a reader who had begun another board on this day why it has gone. */
function showReplacement(notice: HTMLElement, { replaced }: Attempt) {
  notice.hidden = !replaced;
  if (replaced) notice.textContent = say(replaced.ms === undefined ? "play.replaced" : "play.replaced_solved");
}

export function createView(article: HTMLElement, board: Board, laid: Laid) {
  const part = (selector: string) => one(selector, article);
  const { task } = laid;
  const tray = createTray(article, laid);
  const list = createAnswerList(article, task);
  /** The list's items whose answers are on show, in the order that they were shown. */
  let onShow: HTMLElement[] = [];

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
    tray.show(foundSets(task, attempt), isDone, secondsBySet(attempt));
    list.show(foundSets(task, attempt));
    all<HTMLAnchorElement>(".to-answers", article).forEach(passChallengeOn);
    part(".invitation").textContent = isDone ? "" : invitation(article);
    board.mark(isDone ? [] : (attempt.crossed ?? []), "crossed");
    board.markTies(tiesGiven(task, attempt));
    showRuledOut(ruledOut(task, attempt));
    showReplacement(part(".replaced"), attempt);
    if (isDone) {
      showSlowest(attempt);
      board.clear();
      board.mark([]);
      // Where there is just one answer among choices, it stays marked.
      board.mark(task.given ? task.answers[0].slice(task.given.length) : [], "answer");
    } else {
      board.mark(currentHint(task, attempt)?.marked ?? []);
    }
  }

  function showSlowest(attempt: Attempt) {
    const seconds = secondsBySet(attempt);
    const cards = attempt.found[seconds.indexOf(Math.max(...seconds))];
    for (const words of all(".slowest span", article)) {
      words.textContent = seconds.length > 1 ? say("finish.slowest", { cards }) : "";
    }
  }

  function showRuledOut(choices: Group) {
    board.mark(choices, "ruled-out");
    board.places().forEach((card, position) => {
      if (choices.includes(position)) card.title = say("complete.wrong", { card: letter(position) });
    });
  }

  /** Of these items of the list, marks the cards of the one that was shown last. Given none, marks no cards. */
  function markAnswer(items: HTMLElement[]) {
    const stillOnShow = onShow.filter((item) => items.includes(item));
    onShow = [...new Set([...stillOnShow, ...items])];
    const latest = onShow.at(-1);
    board.mark(latest ? list.setOf(latest) : [], "answer");
  }

  return { show, markAnswer, sendToTray: tray.receive };
}
