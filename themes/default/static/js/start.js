// Brings to life whatever a daily page holds.
(() => {
  "use strict";
  const { days } = setpress;
  const all = (selector) => document.querySelectorAll(selector);

  function refresh() {
    const today = days.today();
    for (const month of all(".month")) setpress.markCalendar(month, today);
    for (const chart of all("[data-chart]")) setpress.drawChart(chart, today || chart.dataset.date);
    for (const link of all("[data-opens]")) {
      const date = days.after(link.dataset.from, Number(link.dataset.opens));
      if (date <= today) link.href = `../${date}/index.html`;
    }
  }

  for (const article of all(".puzzle[data-date]:not(.front > *)")) setpress.playPuzzle(article);
  for (const front of all(".front")) setpress.followDay(front);
  days.follow(refresh);
  document.addEventListener("setpress:solved", refresh);
  document.addEventListener("setpress:turned", refresh);
  window.addEventListener("pageshow", (event) => event.persisted && refresh());
})();
