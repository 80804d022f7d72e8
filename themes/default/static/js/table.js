// A whole-deck game as a pure state machine. `deal` makes a state and `move` makes the next one; a move
// that the rules don't allow gives back the same state. Nothing here knows the page or the clock.
//
// A level is { game, deck, size }. `table` holds cards by position, with null where there is none.
// Moves are { take: positions }, and with several players { buzz: player } and { miss: true }.
setpress.table = (() => {
  "use strict";

  // Links to deals depend on this sequence, so it must never change. FNV-1a seeds a 32-bit mixer.
  function shuffled(deck, seed) {
    let counter = [...seed].reduce((hash, char) => Math.imul(hash ^ char.codePointAt(0), 0x01000193), 0x811c9dc5);
    const mix = (bits, shift, factor) => Math.imul(bits ^ (bits >>> shift), factor);
    const cards = [...deck];
    for (let last = cards.length - 1; last > 0; last--) {
      counter = (counter + 0x9e3779b9) | 0;
      const fraction = (mix(mix(mix(counter, 16, 0x85ebca6b), 13, 0xc2b2ae35), 16, 1) >>> 0) / 2 ** 32;
      const other = Math.floor(fraction * (last + 1));
      [cards[last], cards[other]] = [cards[other], cards[last]];
    }
    return cards;
  }

  // Some set on the table, as positions.
  function findSet({ level, table }) {
    const positions = [...table.keys()].filter((position) => table[position]);
    const [set] = setpress.rules[level.game].findSets(positions.map((position) => table[position]));
    return set?.map((index) => positions[index]);
  }

  // Fill the `vacant` places up to the usual size, then add three cards at a time until there is a set.
  function replenished(state, vacant) {
    const next = { ...state, table: [...state.table], stock: [...state.stock], added: 0 };
    const { table, stock } = next;
    for (const position of vacant) {
      if (stock.length && table.filter(Boolean).length < state.level.size) table[position] = stock.shift();
    }
    while (stock.length && !findSet(next)) {
      for (const card of stock.splice(0, 3)) {
        table[table.includes(null) ? table.indexOf(null) : table.length] = card;
        next.added++;
      }
    }
    while (table.length > state.level.size && !table.at(-1)) table.pop();
    return { ...next, isOver: !findSet(next) };
  }

  function deal(level, seed, players) {
    const table = Array(level.size).fill(null);
    const start = { level, table, stock: shuffled(level.deck, seed), scores: Array(players).fill(0), silenced: [] };
    // Alone, it is always your call.
    return replenished({ ...start, caller: players === 1 ? 0 : null }, table.keys());
  }

  function take(state, positions) {
    const cards = positions.map((position) => Number.isInteger(position) && state.table[position]);
    const areOnTable = cards.every(Boolean) && new Set(cards).size === cards.length;
    if (!areOnTable || !setpress.rules[state.level.game].isSet(cards)) return state;
    const table = state.table.map((card) => (cards.includes(card) ? null : card));
    const scores = state.scores.map((score, player) => score + (player === state.caller));
    return replenished({ ...state, table, scores, silenced: [], caller: scores.length === 1 ? 0 : null }, positions);
  }

  function miss(state) {
    const silenced = [...state.silenced, state.caller];
    return { ...state, caller: null, silenced: silenced.length === state.scores.length ? [] : silenced };
  }

  function move(state, action) {
    if (state.isOver) return state;
    if (state.caller === null) {
      const mayBuzz = [...state.scores.keys()].includes(action?.buzz) && !state.silenced.includes(action.buzz);
      return mayBuzz ? { ...state, caller: action.buzz } : state;
    }
    if (Array.isArray(action?.take)) return take(state, action.take);
    return action?.miss && state.scores.length > 1 ? miss(state) : state;
  }

  const leaders = ({ scores }) => [...scores.keys()].filter((player) => scores[player] === Math.max(...scores));

  return { deal, move, findSet, leaders };
})();
