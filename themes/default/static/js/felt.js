// Drawing a table of cards, as large as its box allows. A card keeps its place for as long as it is there.
setpress.createFelt = (element) => {
  "use strict";
  const { words } = setpress;
  let shown = null;

  // A level's art is whole cards, or for dot cards, the empty card and each dot.
  function draw(button, card, position, level) {
    const pieces = card in level.art ? [card] : [...card];
    const art = ["", ...pieces].map((piece) => level.art[piece] ?? "").join("");
    const name = words.listing(pieces.map((piece) => level.names[piece]));
    button.innerHTML = `${level.blank.replace("</svg>", () => art)}</svg><b>${words.letter(position)}</b>`;
    button.dataset.card = card;
    button.setAttribute("aria-label", words.say("puzzle.card", { letter: words.letter(position), card: name }));
  }

  // There is room for one more deal of three, so that the usual growth shifts nothing.
  function grid({ level, table }) {
    const grows = Number.isFinite(setpress.rules[level.game].pickSize);
    const { width, height } = element.parentElement.getBoundingClientRect();
    const rowsFor = (columns) => Math.ceil((level.size + 3 * grows) / columns);
    const cardWidth = (columns) => Math.min(width / columns, (1.4 * height) / rowsFor(columns));
    const choices = [2, 3, 4, 5, 6].filter((columns) => !grows || (columns > 2 && level.size % columns === 0));
    // A long thin table is hard to scan, so it has to give much larger cards to be chosen.
    const merit = (columns) => cardWidth(columns) * (columns > 4 ? 0.8 : 1);
    const [columns] = choices.sort((a, b) => merit(b) - merit(a));
    return [columns, Math.max(rowsFor(columns), Math.ceil(table.length / columns))];
  }

  function fit() {
    const [columns, rows] = grid(shown);
    element.style.setProperty("--columns", columns);
    element.style.setProperty("--rows", rows);
  }

  function show(state) {
    const hadFocus = element.contains(document.activeElement);
    if (shown?.level !== state.level) element.replaceChildren();
    shown = state;
    state.table.forEach((card, position) => {
      let slot = element.children[position];
      if (slot?.matches("button") !== Boolean(card)) {
        const fresh = Object.assign(document.createElement(card ? "button" : "span"), { className: card ? "card" : "" });
        if (slot) slot.replaceWith(fresh);
        else element.append(fresh);
        slot = fresh;
      }
      if (card && slot.dataset.card !== card) draw(slot, card, position, state.level);
    });
    while (element.children.length > state.table.length) element.lastChild.remove();
    if (hadFocus && !element.contains(document.activeElement)) element.querySelector("button")?.focus();
    fit();
  }

  window.addEventListener("resize", () => shown && fit());
  return { show, rows: () => (shown ? grid(shown)[1] : 1) };
};
