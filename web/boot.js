// Starts the app from the files that Trunk named in its preload links, or says that it could not.

/**
 * @param {string} selector
 * @returns {string}
 */
function addressOf(selector) {
  return /** @type {HTMLLinkElement} */ (document.querySelector(selector)).href;
}

/** @returns {Promise<void>} */
async function start() {
  try {
    const app = await import(addressOf('link[rel="modulepreload"]'));
    await app.default({ module_or_path: addressOf('link[type="application/wasm"]') });
  } catch (error) {
    document.getElementById("failure")?.removeAttribute("hidden");
    console.error(error);
  }
  // Only a release is kept for offline play, and only once the first load is out of the way.
  if (document.querySelector('meta[name="release"]')) {
    await navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  }
}

start();
