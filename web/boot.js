// Shows the first screen, and starts the app or says that it could not. Then it has this release kept for
// offline play, and tells the app when a newer one is ready.

import { handOver, removeFirstScreen, showFirstScreen, untilReadyForHandover } from "./start/first-screen.js";

/**
 * @param {Document} page
 * @returns {string | null | undefined} Nothing, unless `scripts/seal` made the page a release.
 */
function releaseOf(page) {
  return page.querySelector('meta[name="release"]')?.getAttribute("content");
}

/**
 * @param {RequestCache} cache
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(cache) {
  const response = await fetch(/** @type {HTMLMetaElement} */ (document.getElementById("wasm")).content, { cache });
  // A browser compiles as it downloads only if the host knows the type.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** @returns {Promise<void>} */
async function start() {
  // First, so that it does not share a slow line and a slow processor with the app.
  await showFirstScreen().catch((error) => {
    // It only saves time, so the app can do without it.
    removeFirstScreen();
    console.warn(error);
  });
  const [app, module] = await Promise.all([
    import(/** @type {HTMLLinkElement} */ (document.querySelector('link[rel="modulepreload"]')).href),
    // The browser may have cached what the host sent in the middle of an upload.
    compile("default").catch(() => compile("reload")),
  ]);
  await untilReadyForHandover();
  await app.default({ module_or_path: module });
}

/**
 * Sends `updateready` if a reload would bring another release. Only a link can need one at once.
 * @returns {Promise<void>}
 */
async function lookForUpdate() {
  if (!location.hash) {
    return;
  }
  navigator.serviceWorker?.getRegistration().then((kept) => kept?.update()).catch(console.warn);
  const text = await fetch(location.pathname, { cache: "no-cache" }).then((page) => page.text(), () => "");
  const next = releaseOf(new DOMParser().parseFromString(text, "text/html"));
  if (next && next !== releaseOf(document)) {
    dispatchEvent(new Event("updateready"));
  }
}

/**
 * A first visit asks for its language before there is a service worker to keep it, so this asks again.
 * @returns {void}
 */
function keepLanguages() {
  const askedAgain = new Set();
  new PerformanceObserver((downloads) => {
    for (const { name } of downloads.getEntries()) {
      if (name.endsWith(".ftl") && !askedAgain.has(name)) {
        askedAgain.add(name);
        fetch(name).catch(console.warn);
      }
    }
  }).observe({ type: "resource", buffered: true });
}

/**
 * Has the service worker keep the network that the app has named, if any.
 * @returns {void}
 */
function keepNetwork() {
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(document.documentElement.dataset.network));
}

addEventListener("handover", handOver);

start()
  .catch((error) => {
    removeFirstScreen();
    document.getElementById("failure")?.removeAttribute("hidden");
    console.error(error);
  })
  // Only now, so that nothing competes with the app's download.
  .then(() => {
    if (releaseOf(document)) {
      navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
      navigator.serviceWorker?.addEventListener("controllerchange", lookForUpdate);
      navigator.serviceWorker?.addEventListener("controllerchange", keepLanguages, { once: true });
      navigator.serviceWorker?.addEventListener("controllerchange", keepNetwork);
      addEventListener("keepnetwork", keepNetwork);
      addEventListener("online", keepNetwork);
      keepNetwork();
      addEventListener("hashchange", lookForUpdate);
      addEventListener("lookforupdate", lookForUpdate);
      lookForUpdate();
    }
  });
