// Putting a board that belongs to no day on the page, and playing it. Its markup is a day's, from a template.
import type { Deck } from "../board/deck";
import { deckOf, drawCard, type Look, pageData } from "../board/decks";
import { playPuzzle } from "../daily/play";
import { type Card, letter, letters, type Rule, upTo } from "../games/rule";
import type { Task } from "../kinds/kind";
import { KINDS } from "../kinds/kinds";
import { RULES } from "../games/rules";
import { listing, say, wording } from "../language";
import type { Phrase } from "../language/wording";
import { all, make, one } from "../page/dom";
import { data } from "../page/site";
import { linkToRules } from "../page/way-back";
import { isOver } from "../reader/attempt";
import { attemptAt } from "../reader/records";
import * as storage from "../reader/storage";
import { fragmentOf } from "./link";
import { prove } from "./proof";

interface Playable extends Look {
  game: string;
  /** The name of its shapes, unless its deck has shapes of its own. */
  shapeSet: string | null;
  /** For a game that could be taken for another: a phrase around the task, which says which it is. */
  naming: Phrase | null;
  /** Sets that can stand beside the rule, each as its pictures come. */
  examples: Card[][];
  /** By kind and number of cards: the classes that lay the puzzle out, and the most cards of an answer. */
  layouts: Record<string, Record<number, { classes: string; longest: number }>>;
}

export interface FreeBoard {
  look: Playable;
  kind: string;
  cards: Card[];
  title: string;
  /** For practice. */
  series?: string;
  level?: number;
}

export const { looks, tasks, levels } = pageData as unknown as {
  /** By game and shapes; or for practice, by series. */
  looks: Record<string, Playable>;
  tasks: Record<string, Phrase>;
  levels: string[];
};

/** So many attempts are kept, so that a reload or Back loses none. */
const ATTEMPTS_KEPT = 30;

const stage = one(".stage");
const copyOf = (selector: string) => document.importNode(one<HTMLTemplateElement>(selector).content, true);
let playing: { close(): void } | undefined;

export const ruleOf = ({ game }: Playable) => RULES[data.games[game].rule];

type Dealt = Pick<FreeBoard, "look" | "kind" | "cards">;

const KEY_PREFIX = "board:";
const keyOf = ({ look, kind, cards }: Dealt) => `${KEY_PREFIX}#game=${look.game}&kind=${kind}&cards=${cards.join()}`;

/** Whether this very puzzle has been shown, and not played to its end. */
export function isUnfinished(board: Dealt): boolean {
  const key = keyOf(board);
  return keysKept().includes(key) && !isOver(attemptAt({ key, board: board.cards.join(" ") }));
}

/** Newest first. */
function keysKept(): string[] {
  const stored = storage.read("boards");
  return Array.isArray(stored) ? stored.map(String).filter((key) => key.startsWith(KEY_PREFIX)) : [];
}

/** Where the attempt at this board is stored. Older ones make room for it. */
function keyFor(board: Dealt): string {
  const key = keyOf(board);
  const others = keysKept().filter((each) => each !== key);
  for (const oldKey of others.slice(ATTEMPTS_KEPT)) storage.erase(oldKey);
  storage.write("boards", [key, ...others.slice(0, ATTEMPTS_KEPT)]);
  return key;
}

function taskText({ look, kind }: FreeBoard, task: Task): string {
  const given = task.given ? listing(task.given.map(letter)) : "";
  const asked = wording.fill(tasks[kind], { n: task.answers.length, given });
  return look.naming ? wording.fill(look.naming, { task: asked }) : asked;
}

/** The rule, with an example that is not on the board. A fixed order of examples would be a clue, so it is random. */
function ruleFor({ look, cards }: FreeBoard): DocumentFragment {
  const rule = copyOf(`template[data-rule="${look.game}"]`);
  const places = all(".example .card", rule);
  const isHarmless = (example: Card[]) =>
    example.some((card, index) => !cards.includes(card) && !places[index].matches(".absent"));
  const harmless = look.examples.filter(isHarmless);
  const example = harmless.at(Math.floor(Math.random() * harmless.length));
  if (!example) one(".example", rule).remove();
  example?.forEach((card, index) => {
    const drawn = drawCard(deckOf(look), card);
    drawn.className = places[index].className;
    places[index].replaceWith(drawn);
  });
  return rule;
}

function fillAnswers(list: HTMLElement, task: Task, longest: number) {
  const width = letters(upTo(longest)).length;
  const blank = one("li", list);
  const items = task.answers.map((set, index) => {
    const item = blank.cloneNode(true) as HTMLElement;
    one("[data-answer]", item).textContent = letters(set).padEnd(width);
    one(".shown", item).textContent = letters(set);
    one("summary", item).setAttribute("aria-label", say("answers.show_set", { n: index + 1 }));
    return item;
  });
  list.replaceChildren(...items);
}

function fillTray(tray: HTMLElement, task: Task, longest: number) {
  const slot = one("li", tray);
  slot.append(...upTo(longest).map(() => make("i")));
  tray.replaceChildren(...task.answers.map(() => slot.cloneNode(true)));
}

/** Where a set is two pairs, the card that both point to. There is one for each answer and decoy. */
function partnersOf(rule: Rule, deck: Deck, task: Task, cards: Card[]): HTMLElement {
  const partners = make("template", { className: "partners" });
  for (const set of [...task.answers, ...(task.decoys ?? [])]) {
    const partner = rule.pairing?.(set.map((position) => cards[position]))?.partner;
    if (!partner) continue;
    const holder = make("div");
    holder.dataset.partner = partner;
    holder.append(drawCard(deck, partner));
    partners.content.append(holder);
  }
  return partners;
}

function articleFor(board: FreeBoard, task: Task): HTMLElement {
  const { look, kind, cards, title, series, level } = board;
  const article = one(".puzzle", copyOf("#puzzle"));
  const deck = deckOf(look);
  const { classes, longest } = look.layouts[kind][cards.length];
  const link = fragmentOf({ game: look.game, shapes: look.shapeSet, kind, cards });
  const facts = { game: look.game, shapes: look.shapes, kind, title, series, level, link };
  for (const [name, value] of Object.entries({ ...facts, key: keyFor(board) })) {
    if (value) article.dataset[name] = String(value);
  }
  article.className += ` ${classes}`;
  for (const heading of all(".puzzle-title", article)) heading.textContent = look.name;
  one(".status", article).after(ruleFor(board));
  one(".task", article).textContent = taskText(board, task);
  const drawn = cards.map((card, position) => drawCard(deck, card, position));
  for (const position of task.given ?? []) drawn[position].classList.add("given");
  one(".board", article).append(...drawn);
  fillAnswers(one(".answers ol", article), task, longest);
  fillTray(one(".tray", article), task, longest);
  if (kind !== "find") one(".slowest", article).remove();
  one(".answers", article).append(partnersOf(ruleOf(look), deck, task, cards));
  return article;
}

/** Says why there is no puzzle, where the puzzle would be. */
export function showFault(reason: string): void {
  playing?.close();
  const notice = copyOf("#fault");
  one(".reason", notice).textContent = reason;
  stage.replaceChildren(notice);
}

/** Works out the board's answers, and plays it if it is a puzzle. */
export function present(board: FreeBoard): void {
  const { look, kind, cards } = board;
  const sizes = Object.keys(look.layouts[kind]).map(Number);
  const task = prove({ rule: ruleOf(look), kind: KINDS[kind], deck: deckOf(look).cards, sizes, cards }, wording);
  if (typeof task === "string") {
    showFault(task);
    return;
  }
  playing?.close();
  const article = articleFor(board, task);
  stage.replaceChildren(article);
  playing = playPuzzle(article, { deck: () => deckOf(look) });
  linkToRules(look.rules);
}
