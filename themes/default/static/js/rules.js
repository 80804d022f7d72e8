// The games' rules, for cards given by their codes. The tests hold these to Python's.
setpress.rules = (() => {
  "use strict";
  const { fill, say } = setpress.words;
  const names = setpress.wording.cards;

  const shapes = {
    // How many cards make a pick that must be judged, right or wrong.
    pickSize: 3,

    isSet: (cards) => cards.length === 3 && [0, 1, 2, 3].every((i) => new Set(cards.map((card) => card[i])).size !== 2),

    findSets(cards) {
      const sets = [];
      for (let a = 0; a < cards.length; a++) {
        for (let b = a + 1; b < cards.length; b++) {
          for (let c = b + 1; c < cards.length; c++) {
            if (shapes.isSet([cards[a], cards[b], cards[c]])) sets.push([a, b, c]);
          }
        }
      }
      return sets;
    },

    whyNot(cards, mono) {
      const faults = ["count", mono ? "border" : "colour", "fill", "shape"].flatMap((key, index) => {
        const digits = cards.map((card) => card[index]).sort();
        if (new Set(digits).size !== 2) return [];
        const value = fill(names[`${key}s`][digits[1] - 1], { n: 3 });
        return say(`why.odd_${key}`, { value, attribute: fill(names.attributes[key]) });
      });
      return faults[0]; // one reason is enough, and fits under the board
    },
  };

  const vector = (card) => [...card].reduce((bits, dot) => bits | (1 << dot), 0);

  // Any even group counts. A published board has none that is only a union of smaller ones.
  const dots = {
    pickSize: Infinity,

    isSet: (cards) => cards.length > 0 && cards.reduce((bits, card) => bits ^ vector(card), 0) === 0,

    findSets(cards) {
      let groups = [{ positions: [], odd: 0 }];
      cards.forEach((card, position) => {
        const bits = vector(card);
        groups = groups.flatMap((group) => [group, { positions: [...group.positions, position], odd: group.odd ^ bits }]);
      });
      const even = groups.filter((group) => group.positions.length && !group.odd).map((group) => group.positions);
      return even.sort((a, b) => a.length - b.length);
    },

    whyNot(cards, mono) {
      const all = [...cards.join("")].sort();
      const faults = [...new Set(all)].flatMap((digit) => {
        const n = all.filter((other) => other === digit).length;
        const [colour, mark] = [names.dot_colours, names.marks].map((list) => fill(list[digit - 1], { n: 1 }));
        return n % 2 ? say("why.dot", { n, dot: mono ? mark : fill(names.dot, { colour, mark }) }) : [];
      });
      return faults.join(say("list.clauses"));
    },
  };

  return { set: shapes, junior: shapes, proset: dots };
})();
