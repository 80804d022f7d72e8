// The panel that a solved puzzle ends with. Its share text tells nothing about the board.
setpress.showFinish = (article, puzzle, attempt) => {
  "use strict";
  const { days, records, site, words } = setpress;
  const panel = article.querySelector(".finish");
  const time = words.duration(attempt.ms);
  const times = records.solved(puzzle.series);
  let end = puzzle.date; // a day from the archive can join two streaks
  while (times.has(days.after(end, 1))) end = days.after(end, 1);
  const streak = records.streakTo(times, end);
  const hints = words.say("play.hints_used", { n: attempt.hints });
  for (const [name, value] of Object.entries({ time, hints: attempt.hints, run: streak })) {
    panel.querySelector(`[data-figure=${name}]`).textContent = value;
  }

  const home = site.url ?? new URL(`${document.documentElement.dataset.root}.`, location.href).href;
  const address = home.startsWith("http") ? `${home}${puzzle.series}/${puzzle.date}/` : "";
  const result = words.say("play.result", { time, hints, streak: words.say("play.streak_of", { n: streak }) });
  panel.querySelector("textarea").value = [`${site.title}: ${panel.dataset.title}`, result, address].join("\n").trim();
  panel.hidden = false;
  return result;
};
