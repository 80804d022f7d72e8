// One board after another, as the page's address asks: `#series=classic&level=3`.
// With `with=4` as well, every board has a set of that trait. The board in play is kept in the history.
import { deckOf } from "../board/decks";
import { ignoreEcho } from "../board/echo";
import { isForGame } from "../board/keyboard";
import { linkTo } from "../daily/share";
import { type Card, upTo } from "../games/rule";
import { traitOf } from "../games/trait";
import { KINDS } from "../kinds/kinds";
import { say, wording } from "../language";
import { NO_NAMES } from "../method/hint";
import { send } from "../page/copy";
import { all, closest, datum, one } from "../page/dom";
import { load } from "../page/load";
import { address } from "../page/address";
import { data } from "../page/site";
import * as preferences from "../reader/preferences";
import * as storage from "../reader/storage";
import { isUnfinished, levels, looks, present, ruleOf, showFault } from "./stage";
import { fingerprint, freshBoard, shuffled } from "./stock";

interface Stock {
  kind: string;
  /** How many cards come first, as given ones. */
  given: number;
  /** By level. */
  boards: Partial<Record<number, Card[][]>>;
}

interface Choice {
  series: string;
  /** The level and the trait are each 0 where none is asked for. */
  level: number;
  trait: number;
}

const REMEMBERED = 1000; // boards of each level
const USUAL_LEVEL = 2;
/** What to say of a download that hasn't ended, and after how many ms. If it does end, its board still comes. */
const WHILE_WAITING = { "practice.loading": 700, "practice.not_loaded": 10_000 };

const seriesMenu = one<HTMLSelectElement>("select[name=series]");
const levelMenu = one<HTMLSelectElement>("select[name=level]");
const clockBox = one<HTMLInputElement>("input[name=clock]");
const ownLink = one(".own-link");
const stocks = new Map<string, Stock>();
const chance = (limit: number) => Math.floor(Math.random() * limit);
/** Counts the times that a board was asked for, so that a slow answer can't undo a later one. */
let asked = 0;
let current: Choice | undefined;
let isUsingPointer = true;

async function stockOf(series: string): Promise<Stock | undefined> {
  const stock = stocks.get(series) ?? (await load<Stock>(address(`assets/practice/${series}.js`)));
  if (stock) stocks.set(series, stock);
  return stock;
}

/** Those of a level's stock that have a set of this trait, if a trait is asked for. */
function boardsFor(stock: Stock, { series, level, trait }: Choice): Card[][] {
  const rule = ruleOf(looks[series]);
  const isAnySize = !rule.size;

  function hasTrait(cards: Card[]): boolean {
    const { answers } = KINDS[stock.kind]({ rule, cards, wording, names: NO_NAMES });
    const sets = answers.map((answer) => answer.map((position) => cards[position]));
    return sets.some((set) => traitOf(set, isAnySize) === trait);
  }

  return (stock.boards[level] ?? []).filter((cards) => !trait || hasTrait(cards));
}

/** The nearest choice that has boards. With a trait and no level, it is the level with most boards of that trait. */
function settled(stock: Stock, wanted: Choice): Choice | undefined {
  const choices = upTo(levels.length).map((index) => ({ ...wanted, level: index + 1 }));
  const supply = (choice: Choice) => boardsFor(stock, choice).length;
  const distance = ({ level }: Choice) => Math.abs(level - (wanted.level || USUAL_LEVEL));
  const possible = choices.filter(supply).sort((a, b) => distance(a) - distance(b));
  if (!wanted.trait) return possible.at(0);
  if (!wanted.level) possible.sort((a, b) => supply(b) - supply(a));
  return possible.at(0) ?? settled(stock, { ...wanted, trait: 0 });
}

function deal(stock: Stock, choice: Choice): Card[] {
  const key = `practised/${choice.series}/${choice.level}`;
  const stored = storage.read(key);
  const seen = typeof stored === "string" ? stored.split(" ") : [];
  const cards = freshBoard(boardsFor(stock, choice), deckOf(looks[choice.series]), seen, chance);
  storage.write(key, [...seen, fingerprint(cards)].slice(-REMEMBERED).join(" "));
  const given = cards.slice(0, stock.given);
  const others = cards.slice(stock.given);
  return [...shuffled(given, chance), ...shuffled(others, chance)];
}

function fragmentFor({ series, level, trait }: Choice): string {
  return `#series=${series}&level=${level}${trait ? `&with=${trait}` : ""}`;
}

function lastShown(): { fragment: string; cards: Card[] } {
  const { fragment, cards } = (storage.read("practice") ?? {}) as Record<string, unknown>;
  return { fragment: String(fragment), cards: Array.isArray(cards) ? cards.map(String) : [] };
}

/** A reader who comes back, as from the rules, gets the board that they left unfinished. */
function boardInHand(stock: Stock, choice: Choice): Card[] | undefined {
  const { fragment, cards } = lastShown();
  const look = looks[choice.series];
  // The series may have changed its game or its size since then.
  const isLikeStock = cards.length === boardsFor(stock, choice)[0].length;
  const isWanted = fragment === fragmentFor(choice) && isLikeStock;
  return isWanted && isUnfinished({ look, kind: stock.kind, cards }) ? cards : undefined;
}

/** What the address asks for; and what it leaves out, as the reader last chose it. */
function choiceInAddress(): Choice {
  const link = new URLSearchParams(location.hash.slice(1));
  const last = new URLSearchParams(lastShown().fragment.slice(1));
  const names = [link.get("series")?.toLowerCase(), last.get("series"), ...Object.keys(looks)];
  const series = names.find((name) => name && Object.hasOwn(looks, name)) ?? "";
  const trait = Number(link.get("with")) || 0;
  // With a trait, the level is left for the stock to settle.
  const lastLevel = trait ? null : last.get("level");
  const level = Number(link.get("level") ?? lastLevel) || 0;
  return { series, level, trait };
}

function showSeries(series: string) {
  seriesMenu.value = series;
  one(".practice").dataset.series = series;
}

function showChoice(stock: Stock, choice: Choice) {
  showSeries(choice.series);
  for (const option of levelMenu.options) option.disabled = !stock.boards[Number(option.value)];
  levelMenu.value = String(choice.level);
  one("[role=status]", ownLink).textContent = "";
}

/** The board either adds a place to the browser's history, or takes the present one. `kept` is that place's board. */
async function show(wanted: Choice, place: "add" | "take", kept?: Card[]) {
  asked++;
  const turn = asked;
  const timers = Object.entries(WHILE_WAITING).map(([key, ms]) => setTimeout(tellOfWait, ms, key));

  function tellOfWait(key: string) {
    if (turn !== asked) return;
    current = wanted;
    showSeries(wanted.series);
    showFault(say(key));
  }

  const stock = await stockOf(wanted.series);
  timers.forEach(clearTimeout);
  if (turn !== asked) return;
  const choice = stock && settled(stock, wanted);
  current = choice ?? wanted;
  if (!stock || !choice) {
    showSeries(wanted.series);
    showFault(say(stock ? "practice.none" : "practice.not_loaded"));
    return;
  }
  const inHand = place === "take" ? boardInHand(stock, choice) : undefined;
  const cards = kept ?? inHand ?? deal(stock, choice);
  if (place === "add") history.pushState(cards, "", fragmentFor(choice));
  else history.replaceState(cards, "", fragmentFor(choice));
  storage.write("practice", { fragment: fragmentFor(choice), cards });
  const { series, level } = choice;
  const title = `${seriesTitle(series)} · ${levels[level - 1]}`;
  showChoice(stock, choice);
  present({ look: looks[series], kind: stock.kind, cards, title, series, level });
}

const seriesTitle = (series: string) => data.series.find(({ name }) => name === series)?.title ?? series;

function followAddress() {
  const kept = Array.isArray(history.state) ? history.state.map(String) : undefined;
  void show(choiceInAddress(), "take", kept);
}

function showNext() {
  void show(current ?? choiceInAddress(), "add");
  scrollTo(0, 0);
}

function onClick(click: MouseEvent) {
  const button = closest(click, ".next-board");
  if (!button) return;
  ignoreEcho(click);
  // The finish's own button goes with its puzzle.
  if (button.closest(".finish")) one(".next-board").focus({ preventScroll: true });
  showNext();
}

/** A presenter's clicker sends Page Down, which must work even while one of our menus has the focus. */
function onKey(event: KeyboardEvent) {
  isUsingPointer = false;
  const isNext = event.key === "PageDown" || (event.key === "+" && preferences.get("keys") !== "off");
  const isInOurMenu = closest(event, ".practice select") !== null;
  if (!isNext || !(isInOurMenu || isForGame(event))) return;
  event.preventDefault();
  showNext();
}

/** A menu with the focus would swallow the keys that pick cards. So it keeps the focus only if it is worked by key. */
function onMenuChange() {
  if (isUsingPointer) one(".next-board").focus({ preventScroll: true });
  void show({ series: seriesMenu.value, level: Number(levelMenu.value), trait: 0 }, "add");
}

function sendLink() {
  for (const puzzle of all(".stage .puzzle")) void send(linkTo("play/board/", datum(puzzle, "link")), ownLink);
}

function showClockSetting() {
  clockBox.checked = preferences.get("timer") === "shown";
}

export function practise(): void {
  for (const menu of all(".practice select")) menu.addEventListener("change", onMenuChange);
  clockBox.addEventListener("change", () => preferences.set("timer", clockBox.checked ? "shown" : "hidden"));
  document.addEventListener(preferences.CHANGED, showClockSetting);
  one("button", ownLink).addEventListener("click", sendLink);
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  document.addEventListener("pointerdown", () => {
    isUsingPointer = true;
  });
  window.addEventListener("popstate", () => {
    if (location.hash !== "#main") followAddress(); // where the link that skips the masthead leads
  });
  showClockSetting();
  followAddress();
}
