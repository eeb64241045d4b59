{# The service worker. It keeps nothing but the page for when the club cannot be reached. #}
const FILES = {{ files | tojson }}.map((file) => new URL(file, location).href);
const PAGE = new URL("offline", location).href;
// Clubs under different paths share one origin's caches.
const CACHE = `klaverjas ${registration.scope}`;

addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(keep());
});

async function keep() {
  await caches.delete(CACHE);
  await (await caches.open(CACHE)).addAll([PAGE, ...FILES]);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = request.mode === "navigate" && request.method === "GET";
  if (isPage || FILES.includes(request.url)) event.respondWith(fetch(request).catch(() => kept(isPage ? PAGE : request)));
});

async function kept(request) {
  const response = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  if (request !== PAGE) return response;
  // It stands in for a page at any depth.
  const page = (await response.text()).replace('<base href="./">', `<base href="${registration.scope}">`);
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}
