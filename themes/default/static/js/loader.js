// setpress: puts a puzzle where this script's tag stands, and keeps its frame as tall as its content.
(() => {
  "use strict";
  const tag = document.currentScript;
  const { series, date, scheme, title } = tag.dataset;
  const secret = Math.random().toString(36).slice(2, 12);
  const address = new URL([series, date, "embed.html"].filter(Boolean).map(encodeURIComponent).join("/"), tag.src);
  if (scheme) address.searchParams.set("scheme", scheme);
  address.hash = `?secret=${secret}`;

  const frame = document.createElement("iframe");
  frame.src = address;
  frame.title = title ?? series;
  const insist = (name, value) => frame.style.setProperty(name, value, "important");
  const style = { all: "initial", display: "block", width: "100%", "max-width": "47.5rem", height: "40rem", margin: "1em auto" };
  for (const [name, value] of Object.entries(style)) insist(name, value);

  window.addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow || data?.secret !== secret) return;
    if (data.message === "height" && data.value > 0) insist("height", `${Math.min(data.value, 10000)}px`);
    if (data.message === "link" && /^https?:/.test(data.value)) window.open(data.value, "_blank", "noopener");
  });
  frame.addEventListener("load", () => frame.contentWindow.postMessage({ message: "ready", secret }, "*"));
  tag.before(frame);
})();
