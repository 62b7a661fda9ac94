// Keeps one whole release for offline play. `scripts/build` fills in the next two lines.
const RELEASE = "";
const FILES = [""];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Other sites may share this origin under other paths.
const cachePrefix = `tictactoe ${home} `;
const cacheName = cachePrefix + RELEASE;

/** @returns {Promise<string[]>} Oldest first. */
async function otherReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
}

/**
 * Stores every file of this release or none, so that a half-uploaded site replaces nothing.
 * @returns {Promise<void>}
 */
async function store() {
  const responses = await Promise.all(
    // Files named after their contents can come from the browser's own cache.
    FILES.map((file) => fetch(file, { cache: /[0-9a-f]{8}/.test(file) ? "default" : "no-cache" })),
  );
  const page = await responses[FILES.indexOf("./")]?.clone().text();
  if (!responses.every((response) => response.ok) || !page?.includes(RELEASE)) {
    throw new Error("the site does not hold the whole of this release");
  }
  const cache = await caches.open(cacheName);
  try {
    await Promise.all(responses.map((response, index) => cache.put(FILES[index], response)));
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
}

/**
 * The release before this one stays, because an open tab may still ask for its worker.
 * @returns {Promise<void>}
 */
async function takeOver() {
  await Promise.all((await otherReleases()).slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * A development server has taken the place of a release, and must never be hidden by it.
 * @returns {Promise<void>}
 */
async function retire() {
  await Promise.all((await otherReleases()).map((name) => caches.delete(name)));
  await worker.registration.unregister();
  const tabs = await worker.clients.matchAll({ type: "window" });
  // Not awaited: a tab cannot load until this worker has finished activating.
  tabs.forEach((tab) => tab.navigate(tab.url));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const address = request.url.split(/[?#]/)[0];
  const file = address === `${home}index.html` ? home : address;
  for (const name of [cacheName, ...(await otherReleases())]) {
    const stored = await caches.match(file, { cacheName: name, ignoreVary: true });
    if (stored) {
      return stored;
    }
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil((RELEASE ? store() : Promise.resolve()).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(RELEASE ? takeOver() : retire()));

worker.addEventListener("fetch", (event) => {
  if (RELEASE && event.request.method === "GET") {
    event.respondWith(respond(event.request));
  }
});
