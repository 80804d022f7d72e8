// Playing one day's puzzle: the tray, the hints, and an attempt that survives a reload.
setpress.playPuzzle = (article) => {
  "use strict";
  const { records, words } = setpress;
  const part = (selector) => article.querySelector(selector);
  const element = part(".board");
  const rules = setpress.rules[article.dataset.game];
  const cards = [...element.children].map((card) => card.dataset.card);
  const puzzle = { series: article.dataset.series, date: article.dataset.date, board: cards.join(" ") };
  // A set goes by its letters, in the attempt as on the screen.
  const nameOf = (positions) => positions.map(words.letter).join(" ");
  const sets = new Map(rules.findSets(cards).map((positions) => [nameOf(positions), positions]));
  const listening = new AbortController();
  const { signal } = listening;
  let attempt;
  let hasAttention = false;

  const isPlaying = () => attempt.state === "playing";
  const tell = words.teller(part(".status"));
  const nextSet = () => [...sets].find(([name]) => !attempt.found.includes(name))?.[1] ?? [];
  const stopwatch = setpress.createStopwatch(part(".timer"), save);
  const board = setpress.createBoard(element, { rules, mayPick, onSet, onMiss });

  function save() {
    attempt.ms = stopwatch.elapsed();
    records.save(puzzle, attempt);
  }

  function mayPick() {
    if (isPlaying()) attempt.at = Date.now();
    return isPlaying();
  }

  function onSet(positions) {
    const name = nameOf(positions);
    if (attempt.found.includes(name)) {
      tell(words.say("play.repeat", { cards: name }));
      return;
    }
    if (name === nameOf(nextSet())) attempt.shown = 0;
    attempt.found.push(name);
    const left = sets.size - attempt.found.length;
    if (!left) attempt.state = "solved";
    tell(words.say("play.found", { cards: name, n: left }), "good");
    save();
    show();
    if (!left) part(".finish").focus();
  }

  function onMiss(why, isFinal) {
    tell(words.miss(why, isFinal), isFinal ? "bad" : "");
  }

  // Each hint shows one more card of the same set.
  function hint() {
    if (!mayPick()) return;
    const positions = nextSet();
    if (attempt.shown < positions.length) {
      attempt.shown++;
      attempt.hints++;
    }
    tell(words.hint(positions, attempt.shown));
    save();
    show();
  }

  function reveal() {
    if (!isPlaying()) return;
    attempt.state = "revealed";
    save();
    show();
  }

  function fillSlot(slot, name) {
    const small = (sets.get(name) ?? []).map((position) => {
      const card = Object.assign(document.createElement("span"), { className: "card" });
      card.append(element.children[position].querySelector("svg").cloneNode(true));
      return card;
    });
    const label = Object.assign(document.createElement("span"), { className: "unseen" });
    label.textContent = name ?? words.say("play.empty_slot");
    slot.replaceChildren(...small, label);
  }

  function show() {
    element.dataset.state = attempt.state;
    for (const button of [...element.children, part(".hint")]) button.setAttribute("aria-disabled", !isPlaying());
    [...part(".tray").children].forEach((slot, index) => {
      if (slot.textContent !== attempt.found[index]) fillSlot(slot, attempt.found[index]);
    });
    board.mark(isPlaying() ? nextSet().slice(0, attempt.shown) : []);
    stopwatch.run(isPlaying() && hasAttention);
    if (!isPlaying()) board.clear();
    if (attempt.state === "revealed") tell(words.say("play.revealed"));
    if (attempt.state === "solved") tell(setpress.showFinish(article, puzzle, attempt), "good");
  }

  function load() {
    attempt = records.attempt(puzzle);
    attempt.found = [...new Set(attempt.found)].filter((name) => sets.has(name));
    if (attempt.found.length === sets.size) attempt.state = "solved";
    else if (attempt.state === "solved") attempt.state = "playing";
    stopwatch.reset(attempt.ms);
    show();
  }

  function onKey(event) {
    if (setpress.keys.asksForHint(event)) hint();
    return board.press(event);
  }

  load();
  part(".hint").addEventListener("click", hint);
  setpress.watchAnswers(part(".answers"), isPlaying, reveal, signal);
  // Another tab, or the answers page, may have moved the attempt on.
  window.addEventListener("storage", (event) => event.key?.endsWith(`:${puzzle.series}/${puzzle.date}`) && load(), { signal });
  window.addEventListener("pageshow", (event) => event.persisted && load(), { signal });
  const unwatch = setpress.attention.watch(
    element,
    (isCurrent) => {
      hasAttention = isCurrent;
      stopwatch.run(isPlaying() && hasAttention);
    },
    onKey,
  );

  return {
    // When the reader last made a move in a game that isn't over, or else 0.
    lastMove: () => (isPlaying() ? attempt.at : 0),
    close() {
      [unwatch, stopwatch.close, board.close].forEach((end) => end());
      listening.abort();
    },
  };
};
