// Loads the search module, says "ready", and then answers each request. Any failure sends null.
//
// An empty message withdraws the request in hand. Every request gets exactly one answer, which is empty if
// it was withdrawn in time.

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

/** @type {InstanceType<typeof wasm_bindgen.Search> | undefined} */
let search;
let isAsked = false;

/** @param {() => string | undefined} step Returns the answer, if there is one yet. */
function attempt(step) {
  try {
    const answer = step();
    isAsked = answer === undefined;
    if (isAsked) {
      // The page's messages get through between two slices.
      setTimeout(() => isAsked && attempt(() => search?.work()));
    } else {
      self.postMessage(answer);
    }
  } catch (error) {
    isAsked = false;
    fail(error);
  }
}

self.onmessage = (/** @type {MessageEvent<string>} */ { data: request }) => {
  if (request) {
    attempt(() => void (search ??= new wasm_bindgen.Search()).begin(request));
  } else if (isAsked) {
    attempt(() => "");
  }
};
