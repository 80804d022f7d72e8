// Keeps some of the site's files at hand with no connection. The network comes first, so nothing goes stale.
const DAY = 86_400_000; // ms

function filesOfDay([series, distance]) {
  const [date] = new Date(Date.parse({{ today|tojson }}) + distance * DAY).toISOString().split("T");
  return [`${series}/${date}/index.html`, `assets/days/${series}/${date}.js`];
}

const PATHS = [...{{ files|tojson }}, ...{{ days|tojson }}.flatMap(filesOfDay)];
const FILES = PATHS.map((path) => new URL({{ root|tojson }} + path, location).href);
const CACHE = `setpress:${registration.scope}`;
const PATIENCE = 3000; // ms, for a connection that neither works nor fails
const NOT_FOUND = 404;

/** Hosts spell one page in several ways: `about/`, `about/index.html`, `about/index` or `about`. */
const plainly = (url) => url.replace(/[?#].*/, "").replace(/(\/index)?\.html$|\/index$|\/$/, "");

const FILES_BY_PLAIN_ADDRESS = new Map(FILES.map((url) => [plainly(url), url]));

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

/** A kept page may ask for a script or a style sheet that a later build has replaced. */
async function fromNetwork(request, url) {
  const response = await fetch(request).catch(() => null);
  const isGone = response?.status === NOT_FOUND && request.mode !== "navigate";
  return response && !isGone ? response : keptCopy(url);
}

addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(fillCache());
});

addEventListener("activate", (event) => {
  event.waitUntil(clients.claim());
});

addEventListener("fetch", (event) => {
  const url = FILES_BY_PLAIN_ADDRESS.get(plainly(event.request.url));
  if (url) event.respondWith(Promise.any([fromNetwork(event.request, url), keptCopyAfterWaiting(url)]));
});
