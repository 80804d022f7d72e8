// Two to four players around one screen, each with a buzzer.
import { asksForHint, capOf } from "../board/keyboard";
import { missText } from "../board/status";
import { all, one } from "../page/dom";
import { listing, say } from "../language";
import * as preferences from "../reader/preferences";
import * as storage from "../reader/storage";
import { createSession, type Saved } from "./session";
import { leaders, type State } from "./state";

// The keyboard's four corners. None is a card's letter, so a late buzz picks nothing.
const KEYS = ["Digit1", "Digit0", "KeyZ", "Slash"];

const nameOf = (player: number) => say("table.player", { n: player + 1 });

function choose(select: HTMLSelectElement, ...wishes: unknown[]) {
  const values = [...select.options].map((option) => option.value);
  select.value = (wishes as string[]).find((wish) => values.includes(wish)) ?? select.value;
}

export function playTogether(): void {
  const buzzers = all(".buzzer");
  const [players, seconds] = ["players", "seconds"].map((name) => one<HTMLSelectElement>(`[name=${name}]`));
  const announceCall = (player: number) => session.tell(say("table.calling", { player: nameOf(player) }));
  let caller: number | null = null;
  let deadline: number | undefined;

  function buzz(player: number) {
    if (session.play({ buzz: player })) announceCall(player);
  }

  function miss(reason: string) {
    const player = nameOf(caller ?? 0);
    session.play({ miss: true });
    const isSilenced = buzzers.some((buzzer) => buzzer.dataset.status === "silenced");
    session.tell(`${reason} ${say(isSilenced ? "table.silenced" : "table.all_back", { player })}`, "bad");
  }

  function showKeys() {
    buzzers.forEach((buzzer, player) => (one("kbd", buzzer).textContent = capOf(KEYS[player])));
  }

  function onShow(saved: Saved, state: State) {
    caller = state.caller;
    buzzers.forEach((buzzer, player) => {
      buzzer.hidden = player >= state.scores.length;
      buzzer.dataset.status = player === caller ? "calling" : state.silenced.includes(player) ? "silenced" : "ready";
      buzzer.setAttribute("aria-disabled", String(buzzer.dataset.status === "silenced" || state.isOver || saved.isPaused));
      one(".score", buzzer).textContent = say("table.score", { n: state.scores[player] });
      buzzer.style.setProperty("--seconds", seconds.value);
    });
    clearTimeout(deadline);
    if (caller !== null) deadline = setTimeout(() => miss(say("table.too_slow")), Number(seconds.value) * 1000);
    one<HTMLButtonElement>(".pause").disabled ||= caller !== null;
    if (state.isOver) {
      const winners = leaders(state);
      const blanks = { players: listing(winners.map(nameOf)), score: say("table.score", { n: state.scores[winners[0]] }) };
      const result = say(winners.length > 1 ? "table.tie" : "table.winner", blanks);
      one(".result").textContent = result;
      session.tell(result, "good");
    }
  }

  const session = createSession({
    name: "together",
    keyMode: "letters",
    players: () => Number(players.value),
    praise: (player) => say("table.scored", { player: nameOf(player) }),
    onMiss: (why, isFinal): void => (isFinal ? miss : session.tell)(missText(why, isFinal)),
    onLink: (link) => choose(players, link.get("players"), storage.read("together/players")),
    onBegin(_, state) {
      storage.write("together/players", players.value);
      if (state.caller !== null) announceCall(state.caller);
    },
    onShow,
    onKey(event) {
      if (!KEYS.includes(event.code) || asksForHint(event)) return false;
      event.preventDefault();
      buzz(KEYS.indexOf(event.code));
      return true;
    },
  });

  // The first finger down wins. A click still comes from the keyboard or a screen reader.
  buzzers.forEach((buzzer, player) => {
    buzzer.addEventListener("pointerdown", () => buzz(player));
    buzzer.addEventListener("click", (event) => event.detail || buzz(player));
  });
  choose(seconds, storage.read("together/seconds"));
  seconds.addEventListener("change", () => storage.write("together/seconds", seconds.value));
  document.addEventListener(preferences.CHANGED, showKeys);
  showKeys();
  session.start();
}
