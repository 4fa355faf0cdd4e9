// The service worker. The build puts two constants before this text:
//   BUILD  the build's name
//   FILES  path -> { integrity, hashed }, where `hashed` says that the path changes with the content
//
// All versions share one cache, in which a key always stands for the same bytes. So an update adds only what has
// changed, never disturbs the version in use, and resumes if it was interrupted.

const SCOPE = self.registration.scope;
const CACHE = `knell:${SCOPE}`; // other sites may share the origin

function keyOf(path) {
  const { integrity, hashed } = FILES[path] ?? { hashed: true }; // not ours: perhaps an older version's, for an old tab
  return SCOPE + path + (hashed ? "" : `?${encodeURIComponent(integrity)}`);
}

async function store(cache, path) {
  const { integrity, hashed } = FILES[path];
  const afresh = () => fetch(path, { integrity, cache: "reload" });
  // `integrity` turns away a damaged file, a captive portal's page, and a file of another version.
  const response = await (hashed ? fetch(path, { integrity }).catch(afresh) : afresh());
  // Chromium keeps a script's compiled code only with the response that came from the network.
  if (path.endsWith(".js")) return cache.put(keyOf(path), response);
  // A new response, because a navigation cannot be answered with one that was redirected.
  const headers = { "Content-Type": response.headers.get("Content-Type"), "Knell-Cached": "1" };
  await cache.put(keyOf(path), new Response(await response.blob(), { headers }));
}

async function fill() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(FILES).filter((path) => !held.has(keyOf(path)));
  await Promise.all(missing.map((path) => store(cache, path)));
}

/** Drops other versions' files, unless another tab may still load one or an update is gathering its own. */
async function prune() {
  const cache = await caches.open(CACHE);
  const held = await cache.keys();
  const tabs = await self.clients.matchAll();
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  const wanted = new Set(Object.keys(FILES).map(keyOf));
  const stale = held.filter(({ url }) => !wanted.has(url) && !url.startsWith(`${SCOPE}snapshot/${BUILD}`));
  await Promise.all(stale.map((request) => cache.delete(request)));
}

async function check(pageBuild, port) {
  const cached = await fill().then(() => true, () => false); // also mends a cache that has lost files
  if (cached && pageBuild === BUILD) await prune();
  port.postMessage({ build: BUILD, cached });
}

async function answer(request, path) {
  const cached = await caches.match(keyOf(path), { cacheName: CACHE, ignoreVary: true }).catch(() => null);
  return cached ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data.type === "activate") self.skipWaiting();
  if (event.data.type === "check") event.waitUntil(check(event.data.build, event.ports[0]));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  // Without the query, which chat apps add to links.
  const path = request.url.slice(SCOPE.length).replace(/[?#].*/, "") || "index.html";
  event.respondWith(answer(request, path));
});
