/* global document, getComputedStyle, innerHeight, NodeFilter, Range, scrollY */
// What is wrong with the way that a page fits its screen, as a list of sentences.
const SMALLEST_LETTER = 11; // px
const NARROWEST_TASK = 7.5; // rem
const SLACK = 1; // px
/** Whatever is said or can be pressed near a board. */
const NEIGHBOURS = ".status, .button, .finish, .task, .buzzer, .dateline, .rule, .answers li, .to-choice";
const TEXTS = `${NEIGHBOURS}, .site-title, .puzzle-title, .record, .tiles, .series-tiles, .printables, h1, h2`;
/** A game's name may end in an ellipsis, a box of text scrolls, and the rest isn't for the eye. */
const MAY_BE_CUT =
  ".game-name, textarea, .unseen, .resting, .secret, [data-view=table] h1, .done .report, .finish .figures > :first-child dt, .practice .button span";

const isShown = (element) =>
  element.getClientRects().length > 0 && !element.closest("details:not([open]) > :not(summary)");
const shown = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
const boxOf = (element) => element.getBoundingClientRect();
const nameOf = (element) => `${element.className || element.tagName} "${element.textContent.trim().slice(0, 30)}"`;

function overlap(one, other) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return across > SLACK && down > SLACK;
}

/** A line's box may stand a little proud of its parent, above and below. */
function isWithin(inner, outer) {
  const proud = inner.height / 5;
  const fitsAcross = inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK;
  return fitsAcross && inner.top >= outer.top - proud && inner.bottom <= outer.bottom + proud;
}

/** Each word, with the element that it is in and a box for each line that it is on. */
function* wordsIn(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!isShown(node.parentElement) || node.parentElement.closest(MAY_BE_CUT)) continue;
    for (const match of node.data.matchAll(/[\p{L}\d:]+/gu)) {
      const range = new Range();
      range.setStart(node, match.index);
      range.setEnd(node, match.index + match[0].length);
      const lines = [...range.getClientRects()].filter((box) => box.width > SLACK);
      yield { word: match[0], parent: node.parentElement, lines };
    }
  }
}

function* cardFaults() {
  for (const card of shown(".board [data-card]")) {
    for (const other of shown(NEIGHBOURS).filter((each) => !each.closest(".resting, .done .report"))) {
      if (overlap(boxOf(card), boxOf(other))) yield `${nameOf(other)} covers a card`;
    }
    const size = parseFloat(getComputedStyle(card.querySelector("b")).fontSize);
    if (size < SMALLEST_LETTER) yield `a card's letter is ${size} px`;
  }
}

function* textFaults(element) {
  for (const { word, parent, lines } of wordsIn(element)) {
    const frame = parent.closest(".report, .to-choice, .buzzer, .button, .finish, main") ?? document.body;
    if (lines.length > 1) yield `"${word}" breaks in ${nameOf(element)}`;
    if (!lines.every((line) => isWithin(line, boxOf(frame)))) yield `${nameOf(element)} is cut off`;
  }
}

/** Where the board and the reason for a wrong pick can both be on the screen, they are. */
function* statusFaults() {
  const [status] = shown(".status.bad, .status.plain");
  if (!status) return;
  const top = Math.min(...shown(".board [data-card]").map((card) => boxOf(card).top));
  const { bottom } = boxOf(status);
  const couldFit = bottom - top < innerHeight - 20;
  if (couldFit && (top < -SLACK || bottom > innerHeight + SLACK)) yield "the board and its status aren't both in view";
}

export function faults() {
  const page = document.documentElement;
  const found = [...cardFaults(), ...shown(TEXTS).flatMap((element) => [...textFaults(element)]), ...statusFaults()];
  const beyond = shown("body *").find((element) => boxOf(element).right > page.clientWidth + SLACK);
  if (page.scrollWidth > page.clientWidth) found.push(`${nameOf(beyond ?? page)} widens the page`);
  const isOffScreen = (buzzer) => boxOf(buzzer).bottom + scrollY > innerHeight + SLACK;
  if (shown(".buzzer").some(isOffScreen)) found.push("a buzzer is off the screen");
  const rem = parseFloat(getComputedStyle(page).fontSize);
  if (shown(".task").some((task) => boxOf(task).width < NARROWEST_TASK * rem)) found.push("the task is squeezed");
  return [...new Set(found)];
}
