// The reader's record in a series: a few figures, and a bar for each of the last four weeks' days.
setpress.drawChart = (chart, lastDate) => {
  "use strict";
  const { days, records, words } = setpress;
  const times = records.solved(chart.dataset.chart);
  const ends = [...times.keys()].filter((date) => !times.has(days.after(date, 1)));
  const figures = {
    solved: times.size,
    // Today's puzzle may still be waiting, and that breaks nothing.
    streak: records.streakTo(times, lastDate) || records.streakTo(times, days.after(lastDate, -1)),
    longest: Math.max(0, ...ends.map((date) => records.streakTo(times, date))),
    fastest: times.size ? words.duration(Math.min(...times.values())) : "–",
  };
  for (const [name, value] of Object.entries(figures)) chart.querySelector(`[data-figure=${name}]`).textContent = value;

  const dates = Array.from({ length: 28 }, (_, index) => days.after(lastDate, index - 27));
  const slowest = Math.max(1, ...dates.map((date) => times.get(date) ?? 0));
  const bars = dates.map((date) => {
    const bar = document.createElement("span");
    if (times.has(date)) {
      bar.className = "won";
      bar.title = `${words.date(date, "short")}: ${words.duration(times.get(date))}`;
      bar.style.setProperty("--share", times.get(date) / slowest);
    }
    return bar;
  });
  const plot = chart.querySelector(".bars");
  plot.replaceChildren(...bars);
  plot.setAttribute("aria-label", [words.say("record.chart"), ...bars.map((bar) => bar.title)].filter(Boolean).join("; "));
};
