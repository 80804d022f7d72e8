// Which key picks which card: its letter, or the key that lies where the card does.
setpress.keys = (() => {
  "use strict";
  // Codes name places on the keyboard, so these are the same keys on any layout.
  const codes = (prefix, row) => [...row].map((key) => prefix + key);
  const rows = [
    codes("Digit", "1234567890"),
    codes("Key", "QWERTYUIOP"),
    [...codes("Key", "ASDFGHJKL"), "Semicolon"],
    [...codes("Key", "ZXCVBNM"), "Comma", "Period", "Slash"],
  ];
  const punctuation = { Semicolon: ";", Comma: ",", Period: ".", Slash: "/" };
  let caps = new Map();

  // Only some browsers tell what is printed on the keys, and none does in a frame.
  if (window === window.top) {
    navigator.keyboard?.getLayoutMap().then(
      (map) => {
        caps = map;
        document.dispatchEvent(new Event("setpress:preferences"));
      },
      () => {},
    );
  }

  // Up to three rows use the letters; a fourth brings in the digits; any more continue to the right.
  function codeFor(position, columns, height) {
    const [row, column] = [Math.floor(position / columns), position % columns];
    return height <= 3 ? rows[row + 1][column] : rows[row % 4][column + Math.floor(row / 4) * columns];
  }

  const capOf = (code = "") => (caps.get(code) ?? punctuation[code] ?? code.slice(-1)).toUpperCase();

  // The position that a key press picks, or -1.
  function positionOf(event, mode, count, columns, height) {
    const positions = [...Array(count).keys()];
    if (mode === "board") return positions.findIndex((at) => codeFor(at, columns, height) === event.code);
    // A layout with no Latin letters still has them printed beside its own.
    const typed = /^\p{L}$/u.test(event.key) && !/\p{Script=Latin}/u.test(event.key) ? event.code.slice(3) : event.key;
    return mode === "letters" ? positions.map(setpress.words.letter).indexOf(typed.toUpperCase()) : -1;
  }

  function isForGame(event) {
    const isTyping = event.target.closest?.("input, select:not(.arena *), textarea, [contenteditable]");
    return !(event.ctrlKey || event.metaKey || event.altKey || event.repeat || isTyping);
  }

  const asksForHint = (event) => event.key === "?" && setpress.preferences.get("keys") !== "off";

  return { codeFor, capOf, positionOf, isForGame, asksForHint };
})();
