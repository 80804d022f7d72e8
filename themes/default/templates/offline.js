// Keeps the whole-deck games and their rules at hand with no connection. The network comes first, so nothing goes stale.
{% set assets = ["site.css", "whole-deck.css", "early.js", "lesson.js", "whole-deck.js", "icon.svg"] %}
const PATHS = [...{{ pages|tojson }}{% for name in assets %}, "{{ site.assets[name] }}"{% endfor %}];
const FILES = PATHS.map((path) => new URL(`../${path}`, location).href);
const CACHE = `setpress:${registration.scope}`;
const PATIENCE = 3000; // ms, for a connection that neither works nor fails

addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(caches.open(CACHE).then(async (cache) => {
    await cache.addAll(FILES.map((url) => new Request(url, { cache: "no-cache" })));
    for (const request of await cache.keys()) if (!FILES.includes(request.url)) await cache.delete(request);
  }));
});

addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  // A browser refuses a page that was cached by way of a redirect, so only its body is passed on.
  const kept = () => caches.match(url, { cacheName: CACHE }).then((copy) => new Response(copy.body, copy));
  const late = () => new Promise((resolve) => setTimeout(resolve, PATIENCE)).then(kept);
  if (FILES.includes(url)) event.respondWith(Promise.any([fetch(event.request).catch(kept), late()]));
});
