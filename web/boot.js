// Starts the app from the files named in the preload links, or says that it could not. Then it has
// this release kept for offline play, and tells the app when a newer one is ready.

/**
 * @param {string} selector
 * @returns {string}
 */
function addressOf(selector) {
  return /** @type {HTMLLinkElement} */ (document.querySelector(selector)).href;
}

/**
 * @param {Document} page
 * @returns {string | null | undefined} Nothing, unless `scripts/seal` made the page a release.
 */
function releaseOf(page) {
  return page.querySelector('meta[name="release"]')?.getAttribute("content");
}

/** @returns {Promise<void>} */
async function start() {
  const app = await import(addressOf('link[rel="modulepreload"]'));
  const wasm = addressOf('link[type="application/wasm"]');
  // WebKit takes the preloaded file only for a request of this kind, from a link with no `crossorigin`.
  const run = (/** @type {RequestCache} */ cache) =>
    app.default({ module_or_path: fetch(wasm, { cache, credentials: "include", mode: "no-cors" }) });
  try {
    await run("default");
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) {
      throw error;
    }
    // The browser may have cached what the host sent in the middle of an upload.
    await run("reload");
  }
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

// The frame's words are English, and the app chooses the language.
document.getElementById("placeholder")?.classList.toggle("foreign", !navigator.language.startsWith("en"));

start()
  .catch((error) => {
    document.getElementById("failure")?.removeAttribute("hidden");
    console.error(error);
  })
  // Only now, so that nothing competes with the app's download.
  .then(() => {
    if (releaseOf(document)) {
      navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
      navigator.serviceWorker?.addEventListener("controllerchange", lookForUpdate);
      navigator.serviceWorker?.addEventListener("controllerchange", keepLanguages, { once: true });
      addEventListener("hashchange", lookForUpdate);
      addEventListener("lookforupdate", lookForUpdate);
      lookForUpdate();
    }
  });
