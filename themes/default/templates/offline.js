// Keeps the whole-deck games and their rules at hand with no connection. The network comes first, so nothing goes stale.
{% set assets = ["site.css", "whole-deck.css", "early.js", "lesson.js", "whole-deck.js", "icon.svg"] %}
const PATHS = [...{{ pages|tojson }}{% for name in assets %}, "{{ site.assets[name] }}"{% endfor %}];
const FILES = PATHS.map((path) => new URL(`../${path}`, location).href);
const CACHE = `setpress:${registration.scope}`;
const PATIENCE = 3000; // ms, for a connection that neither works nor fails

/** Stores this build's files, and drops those of earlier builds. */
async function fillCache() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((url) => new Request(url, { cache: "no-cache" })));
  for (const request of await cache.keys()) {
    if (!FILES.includes(request.url)) await cache.delete(request);
  }
}

/** A browser refuses a page that was cached by way of a redirect, so only its body is passed on. */
async function keptCopy(url) {
  const copy = await caches.match(url, { cacheName: CACHE });
  return new Response(copy.body, copy);
}

async function keptCopyAfterWaiting(url) {
  await new Promise((resolve) => setTimeout(resolve, PATIENCE));
  return keptCopy(url);
}

addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(fillCache());
});

addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (!FILES.includes(url)) return;
  const fromNetwork = fetch(event.request).catch(() => keptCopy(url));
  event.respondWith(Promise.any([fromNetwork, keptCopyAfterWaiting(url)]));
});
