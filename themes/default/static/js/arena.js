// What solitaire and the game for several players share: the table, hints, pausing, and a game that
// survives a reload. A saved game is its deal and its moves, so whatever storage holds replays legally.
//
// `mode` has a `name`, `players()`, `praise(player)`, `onBegin(session, state)`,
// `onShow(session, state)` and `onMiss(why, isFinal)`. It may have `keyMode`,
// `onLink(parameters)` and `onKey(event)`.
setpress.createArena = (mode) => {
  "use strict";
  const { storage, table, words } = setpress;
  const part = (selector) => document.querySelector(selector);
  const levels = JSON.parse(part("#decks").textContent);
  const element = part(".arena .board");
  const picker = part("[name=level]");
  const felt = setpress.createFelt(element);
  let session, state;
  let hinted = 0;

  const tell = words.teller(part(".status"));
  const keyFor = () => `${mode.name}/${picker.value}/${mode.players()}`;
  const save = () => storage.write(keyFor(), session);
  const isLive = () => !state.isOver && !session.isPaused;
  const board = setpress.createBoard(element, {
    get rules() {
      return setpress.rules[state.level.game];
    },
    get rows() {
      return felt.rows();
    },
    keyMode: mode.keyMode,
    mayPick() {
      if (isLive() && state.caller === null) tell(words.say("table.buzz_first"));
      return isLive() && state.caller !== null;
    },
    onSet(positions) {
      const before = state;
      play({ take: positions });
      const fresh = state.table.flatMap((card, position) => (card && card !== before.table[position] ? position : []));
      const news = [mode.praise(before.caller), state.added ? words.say("table.added", { n: state.added }) : ""];
      if (!state.isOver) tell(news.join(" ").trim(), "good");
      part(".dealt").textContent = fresh.map((position) => element.children[position].ariaLabel).join("; ");
    },
    onMiss: mode.onMiss,
  });

  function show() {
    felt.show(state);
    board.clear();
    board.mark(table.findSet(state)?.slice(0, hinted) ?? []);
    element.dataset.state = state.isOver ? "solved" : "playing";
    part(".arena").classList.toggle("paused", session.isPaused);
    part(".left").textContent = words.say("table.left", { n: state.stock.length });
    part(".pause").textContent = words.say(session.isPaused ? "table.resume" : "table.pause");
    part(".pause").disabled = state.isOver;
    part(".hint").disabled = !isLive();
    part(".arena .finish").hidden = !state.isOver;
    mode.onShow(session, state);
    save();
  }

  // Returns whether the move was allowed.
  function play(move) {
    const next = isLive() ? table.move(state, move) : state;
    if (next === state) return false;
    state = next;
    session.moves.push(move);
    if (move.take) hinted = 0;
    show();
    if (state.isOver) part(".arena .finish").focus();
    return true;
  }

  function saved(key = keyFor()) {
    const game = storage.read(key);
    const isSound = typeof game?.seed === "string" && Array.isArray(game.moves) && [game.ms, game.hints].every(Number.isSafeInteger);
    return isSound ? { ...game, isPaused: game.isPaused === true } : null;
  }

  function begin(game) {
    const seed = game?.seed ?? Math.random().toString(36).slice(2, 10);
    session = { moves: [], ms: 0, hints: 0, isPaused: false, ...game, seed };
    state = session.moves.reduce(table.move, table.deal(levels[picker.value], seed, mode.players()));
    hinted = 0;
    storage.write(`${mode.name}/level`, picker.value);
    const players = mode.players() > 1 ? `&players=${mode.players()}` : "";
    history.replaceState(null, "", `#level=${picker.value}&deal=${encodeURIComponent(seed)}${players}`);
    part(".link textarea").value = location.href;
    tell(words.say(session.isPaused ? "table.paused" : `table.begin_${mode.name}`));
    part(".dealt").textContent = "";
    mode.onBegin(session, state);
    show();
  }

  // A link starts its deal afresh, unless that very game is under way here or has just been reloaded.
  function followLink(isReload) {
    const link = new URLSearchParams(location.hash.slice(1));
    const wanted = [link.get("level"), storage.read(`${mode.name}/level`), "set"];
    picker.value = wanted.find((name) => Object.hasOwn(levels, name));
    mode.onLink?.(link);
    const seed = link.get("deal");
    const [game, aside] = [saved(), saved(`${keyFor()}/aside`)];
    // The game that a link displaces is put aside, so that going back finds it.
    if (seed && game?.moves.length && seed !== game.seed) storage.write(`${keyFor()}/aside`, game);
    begin(seed ? ([game, aside].find((each) => each?.seed === seed) ?? { seed }) : game);
    if (state.isOver && !isReload) begin(seed ? { seed } : null);
  }

  function hint() {
    if (!isLive()) return;
    const positions = table.findSet(state);
    if (hinted < positions.length) [hinted, session.hints] = [hinted + 1, session.hints + 1];
    board.mark(positions.slice(0, hinted));
    tell(words.hint(positions, hinted));
    save();
  }

  const showWholeTable = () => part(".arena").scrollIntoView({ block: "nearest" });

  function start() {
    followLink(performance.getEntriesByType("navigation")[0]?.type === "reload");
    showWholeTable();
    window.addEventListener("hashchange", () => location.hash.includes("deal=") && followLink(false));
    for (const select of document.querySelectorAll(".arena select")) {
      select.addEventListener("change", () => {
        const keepsDeal = select !== picker && !session.moves.length;
        begin(keepsDeal && !saved()?.moves.length ? { seed: session.seed } : saved());
      });
    }
    part(".hint").addEventListener("click", hint);
    part(".pause").addEventListener("click", () => {
      session.isPaused = !session.isPaused;
      tell(session.isPaused ? words.say("table.paused") : "");
      show();
    });
    for (const button of document.querySelectorAll("[data-deal]")) {
      button.addEventListener("click", () => {
        begin(button.dataset.deal === "again" ? { seed: session.seed } : null);
        window.scrollTo(0, 0);
        showWholeTable();
        element.querySelector("button").focus({ preventScroll: true });
      });
    }
    document.addEventListener("keydown", (event) => {
      if (!setpress.keys.isForGame(event) || mode.onKey?.(event)) return;
      if (setpress.keys.asksForHint(event)) hint();
      else board.press(event);
    });
    if (location.protocol !== "file:") navigator.serviceWorker?.register("../offline.js").catch(() => {});
  }

  return { start, play, tell, save, level: () => picker.value };
};
