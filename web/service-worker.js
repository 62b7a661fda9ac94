// Keeps one whole release for offline play. `scripts/seal` fills in the next two constants.
const RELEASE = "";
/** @type {Record<string, string>} The SHA-256 of every file but the page. */
const DIGESTS = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const digests = new Map(Object.entries(DIGESTS).map(([file, digest]) => [new URL(file, home).href, digest]));
// A language, a network or a game's practice puzzles are kept only once they have been used.
const optional = [...digests.keys()].filter((address) => /\.(ftl|bin)$|\/practice-v1\/[^/]+$/.test(address));
const addresses = [home, ...digests.keys()].filter((address) => !optional.includes(address));
// Other sites may share this origin under other paths.
const cachePrefix = `tictactoe ${home} `;
// Changes only when a cache comes to hold other kinds of file.
const VERSION = "v2 ";
const cacheName = cachePrefix + VERSION + RELEASE;

/** @returns {Promise<string[]>} Oldest first. */
async function otherReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
}

/**
 * Some hosts add to the page or recompress pictures, and must still be able to deliver an update.
 * @param {string} address
 * @param {Headers} headers
 * @param {ArrayBuffer} body
 * @returns {Promise<boolean>}
 */
async function isAsReleased(address, headers, body) {
  if (/\.(png|svg)$/.test(address) && headers.get("content-type")?.startsWith("image/")) {
    return true;
  }
  if (!digests.has(address)) {
    const page = new TextDecoder().decode(body);
    return page.includes(RELEASE) && page.includes("</html>");
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === digests.get(address);
}

/**
 * @param {string} address
 * @param {RequestCache} cache
 * @returns {Promise<Response>}
 */
async function download(address, cache) {
  const response = await fetch(address, { cache, mode: "same-origin" });
  // Read at once: an unread body can hold on to one of the few connections that the rest wait for.
  const body = await response.arrayBuffer();
  if (!response.ok || !(await isAsReleased(address, response.headers, body))) {
    throw new Error(`the site's ${address} is not that of this release`);
  }
  // A copy, because a browser refuses to open a page from a response that was redirected.
  return new Response(body, { headers: response.headers });
}

/**
 * A host may serve the page under only one of its two names. Any other file may be in the browser's
 * own cache already, and may be wrong there. Nothing is written to that cache, because the page's
 * requests for a file would queue behind a download that had stalled.
 * @param {string} address
 * @returns {Promise<Response>}
 */
function obtain(address) {
  return address === home
    ? download(`${home}index.html`, "no-store").catch(() => download(home, "no-store"))
    : download(address, "only-if-cached").catch(() => download(address, "no-store"));
}

/** @returns {Promise<string[]>} This release's optional files, of those that earlier ones kept. */
async function optionalInUse() {
  const releases = await otherReleases();
  const kept = await Promise.all(releases.map(async (name) => (await caches.open(name)).keys()));
  const fileOf = (/** @type {string} */ address) => address.split("/").at(-1);
  const wasKept = (/** @type {string} */ address) => kept.flat().some(({ url }) => fileOf(url) === fileOf(address));
  // In a cache with no version, the search worker had every network built in.
  const hadEveryNetwork = releases.some((name) => !name.startsWith(cachePrefix + VERSION));
  return optional.filter((address) => wasKept(address) || (hadEveryNetwork && address.endsWith(".bin")));
}

/**
 * Stores every file of this release or none, so that a half-uploaded site replaces nothing.
 * @returns {Promise<void>}
 */
async function store() {
  const wanted = [...addresses, ...(await optionalInUse())];
  const responses = await Promise.all(wanted.map(obtain));
  const cache = await caches.open(cacheName);
  try {
    await Promise.all(responses.map((response, index) => cache.put(wanted[index], response)));
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
}

/**
 * @param {string} address
 * @param {string} name
 * @returns {Promise<Response | undefined>}
 */
function storedIn(address, name) {
  return caches.match(address, { cacheName: name, ignoreVary: true });
}

/**
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function keep(address) {
  const response = await obtain(address);
  // With storage full it still serves for now.
  await (await caches.open(cacheName)).put(address, response.clone()).catch(console.warn);
  return response;
}

/**
 * Any site on this origin can delete the cache.
 * @returns {Promise<void>}
 */
async function refill() {
  if ((await Promise.all(addresses.map((address) => storedIn(address, cacheName)))).includes(undefined)) {
    await store();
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
 * @param {string | undefined} file
 * @returns {string | undefined} The address of this release's network with that file name.
 */
function networkFile(file) {
  return optional.find((address) => address.endsWith(".bin") && address.endsWith(`/${file}`));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const asked = request.url.split(/[?#]/)[0];
  const address = asked === `${home}index.html` ? home : asked;
  for (const name of address === home || digests.has(address) ? [cacheName] : await otherReleases()) {
    const stored = await storedIn(address, name);
    if (stored) {
      return stored;
    }
  }
  if (optional.includes(address)) {
    return keep(address);
  }
  // A tab left open across an update may want a network that the host has dropped, and can use this release's.
  const successor = address.startsWith(`${home}worker-`) && networkFile(address.split("/").at(-1));
  return successor ? respond(new Request(successor)) : fetch(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil((RELEASE ? store() : Promise.resolve()).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(RELEASE ? takeOver() : retire()));

worker.addEventListener("fetch", (event) => {
  if (RELEASE && event.request.method === "GET") {
    event.respondWith(respond(event.request));
    if (event.request.mode === "navigate") {
      event.waitUntil(refill().catch(console.warn));
    }
  }
});

// The page names the network of the game on show, which the computer may not be asked to play until it is offline.
worker.addEventListener("message", (event) => {
  const address = networkFile(`${event.data}.bin`);
  if (address) {
    event.waitUntil(respond(new Request(address)).catch(console.warn));
  }
});

/**
 * Brings a tab of the site forward, or opens one, at the link to a live game.
 * @param {string} link
 * @returns {Promise<unknown>}
 */
async function showGame(link) {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const tab = tabs.find(({ url }) => url === link) ?? tabs[0];
  if (!tab) {
    return worker.clients.openWindow(link);
  }
  await tab.focus();
  return tab.url === link || tab.navigate(link);
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showGame(event.notification.data));
});
