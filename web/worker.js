// Loads the search module, says "ready", and then answers each request. Any failure sends null.
//
// An empty message withdraws the request in hand. Every request gets exactly one answer, which is empty if
// it was withdrawn in time. A message that is a network's name loads that network, and is answered with "ready".

/* global wasm_bindgen */
importScripts("search.js");

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  self.postMessage(null);
}

/**
 * @template T
 * @param {(cache: RequestCache) => Promise<T>} load
 * @returns {Promise<T>}
 */
function prepare(load) {
  // The browser may have cached what the host sent in the middle of an upload.
  const loaded = load("default").catch(() => load("reload"));
  loaded.then(() => self.postMessage("ready"), fail);
  return loaded;
}

// Tests and benchmarks wait on it.
/* exported ready */
const ready = prepare((cache) => wasm_bindgen({ module_or_path: fetch("search_bg.wasm", { cache }) }));

/** @type {ReturnType<typeof wasm_bindgen.Search.start> | undefined} */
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
  const started = () => (search ??= wasm_bindgen.Search.start());
  if (request.startsWith("{")) {
    attempt(() => void started().begin(request));
  } else if (request) {
    prepare(async (cache) => {
      const response = await fetch(`weights/${request}.bin`, { cache });
      started().addNetwork(request, new Uint8Array(await response.arrayBuffer()));
    });
  } else if (isAsked) {
    attempt(() => "");
  }
};
