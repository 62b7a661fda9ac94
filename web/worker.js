// Loads the search module, says "ready", and then answers each request. Any failure sends null.

/* global wasm_bindgen */
importScripts("search.js");

/**
 * @param {RequestCache} cache
 * @returns {Promise<unknown>}
 */
function load(cache) {
  return wasm_bindgen({ module_or_path: fetch("search_bg.wasm", { cache }) });
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  self.postMessage(null);
}

// The browser may have cached what the host sent in the middle of an upload.
const ready = load("default").catch(() => load("reload"));
ready.then(() => self.postMessage("ready"), fail);

self.onmessage = (/** @type {MessageEvent<string>} */ request) => {
  try {
    self.postMessage(wasm_bindgen.answer(request.data) ?? null);
  } catch (error) {
    fail(error);
  }
};
