// Loads the search module and hands it each request. A failure is answered with null.

/* global wasm_bindgen */
importScripts("search.js");

// If this fails, so does every answer below.
const ready = wasm_bindgen({ module_or_path: "search_bg.wasm" }).catch(console.error);

// Installed before the module has loaded, so that no request is lost.
self.onmessage = async (/** @type {MessageEvent<string>} */ request) => {
  try {
    await ready;
    self.postMessage(wasm_bindgen.answer(request.data) ?? null);
  } catch (error) {
    console.error(error);
    self.postMessage(null);
  }
};
