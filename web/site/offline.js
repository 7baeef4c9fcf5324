// The service worker. It keeps one whole build, and shows that only when the host cannot be reached.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Sites in other folders of this host have caches of their own. */
const PREFIX = `breadfirst ${worker.registration.scope} `;
const CACHE = `${PREFIX}{{build}}`;
const FILES = "{{files}}".split(" ");
/** How long a visit waits for a host that neither answers nor refuses, in milliseconds. */
const PATIENCE = 4000;

async function keepBuild() {
  const cache = await caches.open(CACHE);
  // The page's name never changes, so the browser's own copy may be of the last build.
  await cache.addAll([new Request("./", { cache: "no-cache" }), ...FILES]);
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const isPage = /\/(index\.html)?$/.test(new URL(request.url).pathname);
  const kept = await cache.match(isPage ? "./" : request);
  if (!kept) return fetch(request);
  if (!isPage) return kept;
  const asking = fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) });
  const fresh = await asking.catch(() => undefined);
  return fresh && fresh.status < 500 ? fresh : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const { href } = new URL(event.request.url);
  const path = href.slice(worker.registration.scope.length).replace(/[?#].*/, "");
  if (["", "index.html", ...FILES].includes(path)) event.respondWith(answer(event.request));
});
