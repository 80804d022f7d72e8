// Two to four players around one screen, each with a buzzer.
import { asksForHint, capOf } from "../board/keyboard";
import { missText } from "../board/status";
import type { Group } from "../games/rule";
import { listing, say } from "../language";
import { all, closest, one } from "../page/dom";
import * as preferences from "../reader/preferences";
import type { Kept } from "./saved";
import { createSession, type Session } from "./session";
import { isPartOfSet, leaders, type State } from "./state";

// The keyboard's four corners, and their twins on the number pad.
// None is a card's letter, so a late buzz picks nothing.
const KEYS = [["Digit1", "Numpad1"], ["Digit0", "Numpad0"], ["KeyZ"], ["Slash", "NumpadDivide"]];

const TICK = 50; // ms

const nameOf = (player: number) => say("table.player", { n: player + 1 });
const hasKeys = () => preferences.get("keys") !== "off";

function statusOf(state: State, player: number): string {
  if (state.isOver && leaders(state).includes(player)) return "winner";
  if (player === state.caller) return "calling";
  return state.silenced.includes(player) ? "silenced" : "ready";
}

/** A card is picked only by a press that began within the present call. */
function ignoreRestingFingers(session: Session) {
  const board = one(".whole-deck .board");
  const movesAtPress = new Map<HTMLElement | null, number>();
  const moves = () => session.saved().moves.length;

  function onClick(click: MouseEvent) {
    const card = closest(click, ".card");
    if ((movesAtPress.get(card) ?? moves()) !== moves()) click.stopPropagation();
    movesAtPress.delete(card);
  }

  const options = { signal: session.signal, capture: true };
  board.addEventListener("pointerdown", (press) => movesAtPress.set(closest(press, ".card"), moves()), options);
  board.addEventListener("keydown", (key) => movesAtPress.delete(closest(key, ".card")), options);
  board.addEventListener("click", onClick, options);
}

/** `callTime` is how many milliseconds a player has to pick a set after buzzing. */
export function playTogether(kept: Kept, callTime: number): Session {
  const buzzers = KEYS.map((_, player) => one(`.buzzer[data-player="${player + 1}"]`));

  function buzz(player: number) {
    if (session.play({ buzz: player }, { callEnds: Date.now() + callTime })) session.tell(opening());
  }

  function miss(reason: string) {
    const player = nameOf(session.state().caller ?? 0);
    if (!session.play({ miss: true })) return;
    const isSilenced = session.state().silenced.length > 0;
    const outcome = say(isSilenced ? "table.silenced" : "table.all_back", { player });
    session.tell(`${reason} ${outcome}`, "bad");
  }

  /** Where any number of cards may make a set, a call is wrong once no more of them can mend it. */
  function onMiss(why: string, isFinal: boolean, group: Group) {
    if (isFinal) miss(missText(why, true));
    else if (isPartOfSet(session.state(), group)) session.tellLeftOver(group);
    else miss(say("table.dead_end"));
  }

  function countDown() {
    const { caller } = session.state();
    if (caller === null) return;
    const left = (session.saved().callEnds ?? 0) - Date.now();
    one(".seconds", buzzers[caller]).textContent = String(Math.ceil(left / 1000));
    buzzers[caller].style.setProperty("--left", String(Math.min(1, left / callTime)));
    // A damaged record can make this no number at all, which counts as too slow.
    const isInTime = left > 0;
    if (!isInTime) miss(say("table.too_slow"));
  }

  function opening(): string {
    const { caller } = session.state();
    return caller === null ? say("table.begin_together") : say("table.calling", { player: nameOf(caller) });
  }

  function result(): string {
    const winners = leaders(session.state());
    const blanks = {
      players: listing(winners.map(nameOf)),
      score: say("table.score", { n: session.state().scores[winners[0]] }),
    };
    return say(winners.length > 1 ? "table.tie" : "table.winner", blanks);
  }

  function onShow() {
    const state = session.state();
    buzzers.forEach((buzzer, player) => {
      const status = statusOf(state, player);
      buzzer.hidden = player >= kept.players;
      buzzer.dataset.status = status;
      buzzer.setAttribute("aria-disabled", String(status === "silenced" || state.isOver || session.saved().isPaused));
      one(".score", buzzer).textContent = say("table.score", { n: state.scores[player] });
    });
    if (state.caller !== null) {
      one<HTMLButtonElement>(".pause").disabled = true;
      one<HTMLButtonElement>(".hint").disabled = true;
    }
    for (const button of all<HTMLButtonElement>(".new-deal")) button.disabled = state.caller !== null;
    countDown();
  }

  function onKey(event: KeyboardEvent): boolean {
    const player = KEYS.findIndex((codes) => codes.includes(event.code));
    if (player < 0 || asksForHint(event) || !hasKeys()) return false;
    event.preventDefault();
    buzz(player);
    return true;
  }

  const session: Session = createSession(kept, {
    // Keys that are laid out like the board would clash with the buzzers' keys.
    keyMode: () => (hasKeys() ? "letters" : "off"),
    praise: (player) => say("table.scored", { player: nameOf(player) }),
    opening,
    result,
    onMiss,
    onShow,
    onKey,
  });
  const { signal } = session;

  function showKeys() {
    buzzers.forEach((buzzer, player) => {
      one("kbd", buzzer).textContent = capOf(KEYS[player][0]);
    });
  }

  // The first finger down wins. A click still comes from the keyboard or a screen reader.
  buzzers.forEach((buzzer, player) => {
    function onClick(event: MouseEvent) {
      const isFromPointer = event.detail > 0;
      if (!isFromPointer) buzz(player);
    }

    buzzer.addEventListener("pointerdown", () => buzz(player), { signal });
    buzzer.addEventListener("click", onClick, { signal });
  });
  ignoreRestingFingers(session);
  const ticking = setInterval(countDown, TICK);
  signal.addEventListener("abort", () => clearInterval(ticking));
  document.addEventListener(preferences.CHANGED, showKeys, { signal });
  showKeys();
  session.start();
  return session;
}
