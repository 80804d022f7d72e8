// Brings a whole-deck game's page to life. Its address says what is on the table, so Back undoes a new deal.
import { say } from "./language";
import { enableCopying } from "./page/copy";
import { all, datum, one } from "./page/dom";
import { address } from "./page/site";
import { showTab } from "./page/tabs";
import * as storage from "./reader/storage";
import { chosen, showChoice } from "./whole-deck/choice";
import { gameOf, idOf } from "./whole-deck/decks";
import { CHOICE, type Deal, freshSeed, isSame, linkTo } from "./whole-deck/link";
import { gameFor, isBegun, unfinished } from "./whole-deck/saved";
import type { Session } from "./whole-deck/session";
import { playSolitaire, showBestTimes } from "./whole-deck/solitaire";
import { playTogether } from "./whole-deck/together";

const page = one(".whole-deck");
const mode = datum(page, "mode");
let session: Session | null = null;

/** The table takes what the site's header leaves of the screen. */
const fillScreen = () => page.style.setProperty("--above", `${page.getBoundingClientRect().top + scrollY}px`);

function turnTo(view: "choice" | "table", hash: string) {
  session?.close();
  session = null;
  history.replaceState(null, "", hash);
  document.documentElement.dataset.view = view;
  fillScreen();
  all(".tabs [aria-current]").forEach(showTab);
  scrollTo(0, 0);
}

function offerChoice(problem = "") {
  turnTo("choice", CHOICE);
  one(".choice [role=alert]").textContent = problem;
  showChoice(mode);
}

function open(deal: Deal) {
  turnTo("table", linkTo(deal));
  storage.write(`${mode}/level`, deal.game);
  const [game, kept] = [gameOf(deal.game), gameFor(mode, deal)];
  const other = !isBegun(kept) && unfinished(mode).find((each) => isBegun(each) && !isSame(each, deal));
  Object.assign(one(".resume"), { href: other ? linkTo(other) : CHOICE, hidden: !other });
  one(".game-name").textContent = game.name;
  for (const link of all<HTMLAnchorElement>("a.to-rules")) link.href = address(`play/rules/${game.rules}/index.html${link.hash}`);
  for (const button of all(".new-deal")) button.onclick = ({ detail }) => detail > 1 || (location.hash = linkTo({ ...deal, seed: freshSeed() }));
  one<HTMLTextAreaElement>(".link textarea").value = location.href;
  one(".link [role=status]").textContent = "";
  session = deal.players > 1 ? playTogether(kept, (chosen(mode, "seconds") ?? 0) * 1000) : playSolitaire(kept);
  page.focus({ preventScroll: true });
}

/** With no deal named, the game that was left unfinished goes on. */
function follow(isArrival: boolean) {
  const link = new URLSearchParams(location.hash.slice(1));
  const [level, seed] = [link.get("level")?.toLowerCase(), link.get("deal")];
  if (location.hash === CHOICE) return offerChoice();
  if (!level && !seed && !isArrival) return;
  const game = idOf(level || String(storage.read(`${mode}/level`) ?? "set"));
  if (!game) return offerChoice(level && say("table.unknown", { game: level }));
  const players = chosen(mode, "players", link.get("players")) ?? 1;
  const own = unfinished(mode).find((kept) => kept.game === game && kept.players === players);
  if (level || seed || (own && isBegun(own))) open({ game, players, seed: seed || own?.seed || freshSeed() });
  else offerChoice();
}

function refresh() {
  showBestTimes();
  if (!session) showChoice(mode);
}

for (const select of all<HTMLSelectElement>(".choice select")) {
  select.addEventListener("change", () => (chosen(mode, select.name, select.value), showChoice(mode)));
}
window.addEventListener("hashchange", () => follow(false));
for (const type of ["resize", "load"]) window.addEventListener(type, fillScreen);
storage.follow(refresh);
enableCopying();
showBestTimes();
follow(true);
if (location.protocol !== "file:" && "serviceWorker" in navigator) navigator.serviceWorker.register("../offline.js").catch(() => undefined);
