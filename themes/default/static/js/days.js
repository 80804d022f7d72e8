// The site's calendar. Dates are ISO text, which sorts as they do.
setpress.days = (() => {
  "use strict";
  const options = { year: "numeric", month: "2-digit", day: "2-digit" };
  let format = null;
  try {
    format = new Intl.DateTimeFormat("en", { ...options, timeZone: setpress.site.timezone });
  } catch {
    // An old browser may not know a new zone. It then shows the day that the page was built for.
  }

  function today() {
    if (!format) return "";
    const parts = Object.fromEntries(format.formatToParts(new Date()).map((part) => [part.type, part.value]));
    return `${parts.year}-${parts.month}-${parts.day}`;
  }

  const after = (date, days) => new Date(Date.parse(date) + days * 86400000).toISOString().slice(0, 10);

  // Calls `listener` now, and whenever the date changes. Looking at the clock, where a timer set for
  // midnight would not, survives sleep and clock changes.
  function follow(listener) {
    let date = today();
    const check = () => date !== (date = today()) && listener(date, true);
    setInterval(check, 1000);
    document.addEventListener("visibilitychange", check);
    listener(date, false);
  }

  return { today, after, follow };
})();
