// The theme's wording with its blanks filled in, as generator/art/words.py does it.
setpress.words = (() => {
  "use strict";
  const { words, dates } = setpress.wording;

  function fill(phrase, values = {}) {
    const { n } = values;
    const text = typeof phrase === "string" ? phrase : (phrase[n] ?? (n === 1 ? phrase.one : null) ?? phrase.other);
    return text.replace(/\{(\w+)\}/g, (blank, name) => values[name] ?? blank);
  }

  function say(key, values) {
    const [section, name] = key.split(".");
    return fill(words[section][name], values);
  }

  function listing(items) {
    const rest = items.slice(0, -1).join(say("list.separator"));
    return rest ? rest + say("list.last") + items.at(-1) : items[0];
  }

  function date(iso, style = "long") {
    const [year, mm, dd] = iso.split("-");
    const weekday = dates.weekdays[(new Date(iso).getUTCDay() + 6) % 7];
    return fill(dates[style], { weekday, day: Number(dd), dd, month: dates.months[mm - 1], mm, year });
  }

  function duration(ms) {
    const seconds = Math.floor(ms / 1000);
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const padded = (number) => String(number).padStart(2, "0");
    return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
  }

  const letter = (position) => String.fromCharCode(65 + position);

  // The first `n` cards of a set, as a hint.
  function hint(positions, n) {
    return say(n < positions.length ? "play.hinted" : "play.hinted_all", { cards: listing(positions.slice(0, n).map(letter)), n });
  }

  const miss = (why, isFinal) => say(isFinal ? "play.wrong" : "play.not_yet", { why });

  // Shows and announces what has just happened, in a `tone` of "good", "bad" or none.
  const teller = (status) => (text, tone = "") => Object.assign(status, { textContent: text, className: `status ${tone}` });

  return { fill, say, listing, date, duration, letter, hint, miss, teller };
})();
