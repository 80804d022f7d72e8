// Two to four players around one screen, each with a buzzer.
(() => {
  "use strict";
  if (!document.querySelector(".arena.together")) return;
  const { keys, storage, table, words } = setpress;
  // The keyboard's four corners. None is a card's letter, so a late buzz picks nothing.
  const KEYS = ["Digit1", "Digit0", "KeyZ", "Slash"];
  const buzzers = [...document.querySelectorAll(".buzzer")];
  const [players, seconds] = ["players", "seconds"].map((name) => document.querySelector(`[name=${name}]`));
  const nameOf = (player) => words.say("table.player", { n: player + 1 });
  const announceCall = (player) => arena.tell(words.say("table.calling", { player: nameOf(player) }));
  let caller = null;
  let deadline;

  function choose(select, ...wishes) {
    select.value = wishes.find((wish) => [...select.options].some((option) => option.value === wish)) ?? select.value;
  }

  function buzz(player) {
    if (arena.play({ buzz: player })) announceCall(player);
  }

  function miss(reason) {
    const player = nameOf(caller);
    arena.play({ miss: true });
    const isSilenced = buzzers.some((buzzer) => buzzer.dataset.status === "silenced");
    arena.tell(`${reason} ${words.say(isSilenced ? "table.silenced" : "table.all_back", { player })}`, "bad");
  }

  function showKeys() {
    buzzers.forEach((buzzer, player) => (buzzer.querySelector("kbd").textContent = keys.capOf(KEYS[player])));
  }

  function onShow(session, state) {
    caller = state.caller;
    buzzers.forEach((buzzer, player) => {
      buzzer.hidden = player >= state.scores.length;
      buzzer.dataset.status = player === caller ? "calling" : state.silenced.includes(player) ? "silenced" : "ready";
      buzzer.ariaDisabled = buzzer.dataset.status === "silenced" || state.isOver || session.isPaused;
      buzzer.querySelector(".score").textContent = words.say("table.score", { n: state.scores[player] });
      buzzer.style.setProperty("--seconds", seconds.value);
    });
    clearTimeout(deadline);
    if (caller !== null) deadline = setTimeout(() => miss(words.say("table.too_slow")), seconds.value * 1000);
    document.querySelector(".pause").disabled ||= caller !== null;
    if (state.isOver) {
      const leaders = table.leaders(state);
      const values = { players: words.listing(leaders.map(nameOf)), score: words.say("table.score", { n: state.scores[leaders[0]] }) };
      const result = words.say(leaders.length > 1 ? "table.tie" : "table.winner", values);
      document.querySelector(".result").textContent = result;
      arena.tell(result, "good");
    }
  }

  const arena = setpress.createArena({
    name: "together",
    keyMode: "letters",
    players: () => Number(players.value),
    praise: (player) => words.say("table.scored", { player: nameOf(player) }),
    onMiss: (why, isFinal) => (isFinal ? miss : arena.tell)(words.miss(why, isFinal)),
    onLink: (link) => choose(players, link.get("players"), storage.read("together/players")),
    onBegin(session, state) {
      storage.write("together/players", players.value);
      if (state.caller !== null) announceCall(state.caller);
    },
    onShow,
    onKey(event) {
      if (!KEYS.includes(event.code) || keys.asksForHint(event)) return false;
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
  document.addEventListener("setpress:preferences", showKeys);
  showKeys();
  arena.start();
})();
