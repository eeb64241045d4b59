{# The service worker. It keeps the page for when the club cannot be reached, and the latest score sheets' pages. #}
const FILES = {{ files | tojson }}.map((file) => new URL(file, location).href);
const PAGE = new URL("offline", location).href;
// Clubs under different paths share one origin's caches.
const CACHE = `klaverjas ${registration.scope}`;
const SHEETS = `${CACHE} sheets`;
// The oldest go first. A sheet's page has some ten.
const MOST_SHEET_FILES = 40;
const PATIENCE_MS = 4000;

addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(keep());
});

async function keep() {
  await caches.delete(CACHE);
  await (await caches.open(CACHE)).addAll([PAGE, ...FILES]);
}

addEventListener("message", (event) => event.waitUntil(keepSheet(event.data)));

async function keepSheet({ page, files }) {
  const cache = await caches.open(SHEETS);
  const response = await fetch(page);
  if (!response.ok || response.redirected) return;
  await cache.addAll([...new Set(files)]);
  await cache.put(page.split(/[?#]/)[0], response);
  for (const old of (await cache.keys()).slice(0, -MOST_SHEET_FILES)) await cache.delete(old);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = request.mode === "navigate" && request.method === "GET";
  if (isPage) event.respondWith(pageFor(request));
  else if (FILES.includes(request.url)) event.respondWith(fetch(request).catch(() => kept(request)));
  else if (/\/assets\/[^/]+\.(js|css|woff2)$/.test(request.url)) {
    // Such a file never changes under its name.
    event.respondWith(ofSheets(request).then((file) => file ?? fetch(request)));
  }
});

const ofSheets = (request) =>
  caches.match(request, { cacheName: SHEETS, ignoreSearch: true, ignoreVary: true }).catch(() => undefined);

async function pageFor(request) {
  const fresh = fetch(request).catch(() => null);
  const sheet = await ofSheets(request);
  if (!sheet) return (await fresh) ?? kept(PAGE);
  // A hall's wifi fails by silence, and a proxy answers for a server that is away.
  const response = await Promise.race([fresh, new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS))]);
  // A sheet that is gone still shows what was written on this phone.
  return response && response.status < 400 ? response : sheet;
}

async function kept(request) {
  const response = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  if (request !== PAGE) return response;
  // It stands in for a page at any depth.
  const page = (await response.text()).replace('<base href="./">', `<base href="${registration.scope}">`);
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}
