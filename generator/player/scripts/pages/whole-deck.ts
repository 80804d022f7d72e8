// Brings a whole-deck game's page to life. Its address says what is on the table, so Back undoes a new deal.
import { ignoreEcho } from "../board/echo";
import { say } from "../language";
import { enableCopying } from "../page/copy";
import { all, closest, datum, one } from "../page/dom";
import { keepForOffline } from "../page/offline";
import { linkToRules, markWayBack } from "../page/way-back";
import * as storage from "../reader/storage";
import { chosen, showChoice } from "../whole-deck/choice";
import { gameOf, idOf } from "../whole-deck/decks";
import { CHOICE, type Deal, freshSeed, isSame, linkTo } from "../whole-deck/link";
import { gameFor, isBegun, type Kept, unfinished } from "../whole-deck/saved";
import type { Session } from "../whole-deck/session";
import { playSolitaire, showBestTimes } from "../whole-deck/solitaire";
import { playTogether } from "../whole-deck/together";

const page = one(".whole-deck");
const mode = datum(page, "mode");
let session: Session | null = null;

/** The table takes what the site's header leaves of the screen. */
function fillScreen() {
  const above = page.getBoundingClientRect().top + scrollY;
  page.style.setProperty("--above", `${above}px`);
}

function turnTo(view: "choice" | "table", hash: string) {
  session?.close();
  session = null;
  history.replaceState(null, "", hash);
  document.documentElement.dataset.view = view;
  fillScreen();
  scrollTo(0, 0);
}

function offerChoice(problem = "") {
  turnTo("choice", CHOICE);
  markWayBack();
  one(".choice [role=alert]").textContent = problem;
  showChoice(mode);
}

/** Beside a game that isn't begun, offers the way back to one that is. */
function offerResuming(kept: Kept) {
  const link = one<HTMLAnchorElement>(".resume");
  const other = unfinished(mode).find((each) => !isSame(each, kept));
  const isOffered = other !== undefined && !isBegun(kept);
  link.href = isOffered ? linkTo(other) : CHOICE;
  link.hidden = !isOffered;
}

/** Brings the names and links around the table into line with its deal. */
function describe(deal: Deal) {
  const game = gameOf(deal.game);
  one(".game-name").textContent = game.name;
  linkToRules(game.rules);
  for (const button of all(".new-deal")) {
    button.onclick = () => {
      location.hash = linkTo({ ...deal, seed: freshSeed() });
    };
  }
  one<HTMLTextAreaElement>(".link textarea").value = location.href;
  one(".link [role=status]").textContent = "";
}

function open(deal: Deal) {
  turnTo("table", linkTo(deal));
  storage.write(`${mode}/level`, deal.game);
  const kept = gameFor(mode, deal);
  offerResuming(kept);
  describe(deal);
  if (deal.players > 1) {
    const seconds = chosen(mode, "seconds") ?? 0;
    session = playTogether(kept, seconds * 1000);
  } else {
    session = playSolitaire(kept);
  }
  page.focus({ preventScroll: true });
}

/** Shows what the address asks for. With no deal named, the game that was left unfinished goes on. */
function follow(isArrival: boolean) {
  if (location.hash === CHOICE) {
    offerChoice();
    return;
  }
  const link = new URLSearchParams(location.hash.slice(1));
  const level = link.get("level")?.toLowerCase();
  const seed = link.get("deal");
  const asksForGame = Boolean(level || seed);
  if (!asksForGame && !isArrival) return;

  const lastLevel = String(storage.read(`${mode}/level`) ?? "set");
  const game = idOf(level || lastLevel);
  if (!game) {
    offerChoice(level ? say("table.unknown", { game: level }) : "");
    return;
  }
  const players = chosen(mode, "players", link.get("players")) ?? 1;
  const own = unfinished(mode).find((kept) => kept.game === game && kept.players === players);
  if (asksForGame || own) open({ game, players, seed: seed || own?.seed || freshSeed() });
  else offerChoice();
}

function refresh() {
  showBestTimes();
  if (!session) showChoice(mode);
}

for (const select of all<HTMLSelectElement>(".choice select")) {
  select.addEventListener("change", () => {
    chosen(mode, select.name, select.value);
    showChoice(mode);
  });
}
// Each of these brings another view, or another table, under the finger.
document.addEventListener("click", (click) => {
  if (closest(click, "main a[href^='#'], .new-deal, .again")) ignoreEcho(click);
});
window.addEventListener("hashchange", () => follow(false));
for (const type of ["resize", "load"]) window.addEventListener(type, fillScreen);
storage.follow(refresh);
enableCopying();
showBestTimes();
follow(true);
keepForOffline();
