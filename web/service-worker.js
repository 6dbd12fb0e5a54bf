// Keeps one whole version of the app for use offline. A new version takes over once every tab of
// the old one has closed, or when the player accepts it and they all reload. So a page never meets
// files of two versions.

// TypeScript takes `self` for a worker of any kind.
const worker = /** @type {ServiceWorkerGlobalScope & typeof self} */ (self);

// scripts/build-web fills in these two.
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

// Other apps may share the origin, and with it the names of caches.
const FAMILY = `fairgrid ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const wanted = new URL(request.url.split("#")[0].replace(/\/index\.html(?=$|\?)/, "/"));
  return (await caches.match(wanted, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
