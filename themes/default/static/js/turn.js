// Moving a page that shows "today" on to the new day, from the days that were built ahead.
// Each comes as a script, which is the one thing that both file:// and a sandboxed frame can load.
setpress.followDay = (() => {
  "use strict";
  const { days } = setpress;
  const root = new URL(`${document.documentElement.dataset.root}.`, location.href);
  const RESUMABLE = 30 * 60 * 1000; // a reload this soon after a move is still the same sitting
  const arrived = new Map();
  const games = new Map(); // by series
  setpress.arrive = (name, html) => arrived.set(name, html);

  function fetchDay(name) {
    return new Promise((resolve) => {
      const script = document.createElement("script");
      script.src = new URL(`assets/days/${name}.js`, root);
      script.onload = script.onerror = () => resolve(arrived.get(name));
      document.head.append(script);
    });
  }

  function articleFrom(html, heading) {
    const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
    for (const name of ["href", "src"]) {
      for (const link of content.querySelectorAll(`[${name}]:not([${name}^="#"])`)) {
        link.setAttribute(name, new URL(link.getAttribute(name), root));
      }
    }
    content.querySelector(".puzzle-title").replaceWith(heading);
    return content.firstElementChild;
  }

  return (front) => {
    const { series, since, coming } = front.dataset;
    const dates = coming.split(" ").filter(Boolean).map((offset) => days.after(since, Number(offset)));
    const offer = front.querySelector(".new-day");
    let article = front.querySelector(".puzzle");
    if (article.dataset.date) games.set(series, setpress.playPuzzle(article));

    async function turn(date) {
      front.setAttribute("aria-busy", true);
      const html = await fetchDay(`${series}/${date}`);
      front.removeAttribute("aria-busy");
      if (!html) return false;
      games.get(series)?.close();
      const next = articleFrom(html, article.querySelector(".puzzle-title"));
      article.replaceWith(next);
      article = next;
      games.set(series, setpress.playPuzzle(article));
      offer.hidden = true;
      document.dispatchEvent(new Event("setpress:turned"));
      return true;
    }

    days.follow(async (today, wasOpen) => {
      const newest = dates.findLast((date) => date <= today);
      const lastMove = games.get(series)?.lastMove() ?? 0;
      const isBusy = lastMove > (wasOpen ? 0 : Date.now() - RESUMABLE);
      const isBehind = newest > (article.dataset.date ?? "");
      const hasTurned = isBehind && !isBusy && (await turn(newest));
      if (isBehind && !hasTurned) {
        const link = offer.querySelector("a");
        link.href = new URL(`${series}/${newest}/index.html`, root);
        link.onclick = async (event) => {
          event.preventDefault();
          if (!(await turn(newest))) location.assign(link.href);
        };
        offer.hidden = false;
      }
      // A page left open past its days built ahead may have been rebuilt since.
      const isStale = wasOpen && (article.dataset.date ?? today) < today && !("finished" in front.dataset);
      if (isStale && ![...games.values()].some((game) => game.lastMove())) location.reload();
    });
  };
})();
