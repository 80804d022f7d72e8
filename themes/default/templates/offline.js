// Keeps the whole-deck games playable with no connection. The network comes first, so nothing goes stale.
{% set pages = ["solitaire/index.html", "together/index.html"] %}
{% set assets = ["site.css", "pages.css", "whole-deck.css", "early.js", "whole-deck.js", "icon.svg"] %}
const FILES = [...{{ pages|tojson }}{% for name in assets %}, "../{{ site.assets[name] }}"{% endfor %}].map((path) => new URL(path, location).href);
const CACHE = `setpress:${registration.scope}`;

addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(caches.delete(CACHE).then(() => caches.open(CACHE)).then((cache) => cache.addAll(FILES)));
});

addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  // A browser refuses a page that was cached by way of a redirect, so only its body is passed on.
  const kept = () => caches.match(url, { cacheName: CACHE }).then((copy) => new Response(copy.body, copy));
  if (FILES.includes(url)) event.respondWith(fetch(event.request).catch(kept));
});
