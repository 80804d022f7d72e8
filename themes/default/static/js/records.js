// The reader's attempts, one for each puzzle, and the streaks that they add up to.
setpress.records = (() => {
  "use strict";
  const { storage, days } = setpress;
  const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

  function read(series, date) {
    const record = storage.read(`${series}/${date}`);
    const isSound =
      ["playing", "solved", "revealed"].includes(record?.state) &&
      [record.ms, record.hints, record.shown, record.at].every(isCount) &&
      Array.isArray(record.found);
    return isSound ? record : null;
  }

  // The attempt at this very board: a day that was dealt again starts afresh.
  function attempt({ series, date, board }) {
    const record = read(series, date);
    return record?.board === board ? record : { board, state: "playing", found: [], ms: 0, hints: 0, shown: 0, at: 0 };
  }

  // An attempt that has ended, perhaps in another tab, stays as it ended.
  function save(puzzle, record) {
    const stored = attempt(puzzle);
    if (stored.state !== "playing" && (stored.state !== "solved" || stored.found.length >= record.found.length)) return;
    storage.write(`${puzzle.series}/${puzzle.date}`, record);
    if (record.state === "solved") document.dispatchEvent(new Event("setpress:solved"));
  }

  // The time taken for each solved date.
  function solved(series) {
    const dates = storage.keys().flatMap((key) => (key.startsWith(`${series}/`) ? key.slice(series.length + 1) : []));
    const real = dates.filter((date) => /^\d{4}-\d\d-\d\d$/.test(date) && Date.parse(date));
    const records = real.sort().map((date) => [date, read(series, date)]);
    return new Map(records.filter(([, record]) => record?.state === "solved").map(([date, { ms }]) => [date, ms]));
  }

  // Streaks go by the puzzles' dates, not by when they were solved.
  function streakTo(times, date) {
    let length = 0;
    while (times.has(days.after(date, -length))) length++;
    return length;
  }

  return { attempt, save, solved, streakTo };
})();
