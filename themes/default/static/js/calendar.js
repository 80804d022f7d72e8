// The archive's calendar: days built ahead get their links as they come, and solved days a mark.
setpress.markCalendar = (month, today) => {
  "use strict";
  const { records, words } = setpress;
  const times = records.solved(month.dataset.series);
  const coming = month.dataset.coming.split(" ");
  for (const cell of month.querySelectorAll("td:not(:empty)")) {
    const number = cell.textContent;
    const date = `${month.dataset.month}-${number.padStart(2, "0")}`;
    if (coming.includes(number) && date <= today) {
      cell.replaceChildren(Object.assign(document.createElement("a"), { href: `${date}/index.html`, textContent: number }));
      month.hidden = false;
    }
    const link = cell.firstElementChild;
    if (!link) continue;
    link.classList.toggle("solved", times.has(date));
    link.setAttribute("aria-label", times.has(date) ? words.say("record.solved_day", { date: words.date(date) }) : words.date(date));
    link.ariaCurrent = date === today ? "date" : null;
  }
};
