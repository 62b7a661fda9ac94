// A plain static host that compresses, and serves the site under a sub-path.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const PATH = "/games/ttt/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const NOT_FOUND = { status: 404, headers: {}, body: "" };

const compressed = new Map();

/** Every test asks for the same few big files. */
function compress(body) {
  const digest = createHash("sha256").update(body).digest("hex");
  return compressed.get(digest) ?? compressed.set(digest, gzipSync(body)).get(digest);
}

async function answerFor(folder, path) {
  const file = path || "index.html";
  const found = (body) => ({ status: 200, headers: { "content-type": TYPES[extname(file)] ?? "text/plain" }, body });
  return readFile(join(folder, file)).then(found, () => NOT_FOUND);
}

/**
 * On the result, setting `folder` changes the site. `quirk(path, answer)` may return another answer,
 * now or later; the path of `./` is empty. `asked` lists each path, and `served` has its size as sent.
 * With `brotli`, it sends a file's `.br` where there is one.
 */
export async function host(folder, { brotli = false } = {}) {
  const site = { folder, quirk: () => undefined, asked: [], served: new Map() };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.url);
    if (!pathname.startsWith(PATH)) {
      response.writeHead(404).end();
      return;
    }
    const path = decodeURIComponent(pathname.slice(PATH.length));
    site.asked.push(path);
    const plain = await answerFor(site.folder, path);
    const { status, headers, body } = (await site.quirk(path, plain)) ?? plain;
    const packed = brotli && body === plain.body ? await answerFor(site.folder, `${path || "index.html"}.br`) : NOT_FOUND;
    const [encoding, sent] = packed === NOT_FOUND ? ["gzip", compress(body)] : ["br", packed.body];
    site.served.set(path, sent.length);
    response.writeHead(status, { ...headers, "content-encoding": encoding }).end(sent);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${PATH}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

/** Holds back a file. Resolves `asked` at the first request for it, and `end()` answers them all. */
export function holdBack(site, file) {
  const [asked, ended] = [resolvable(), resolvable()];
  site.quirk = (path) => (path.endsWith(file) ? (asked.resolve(), ended.promise) : undefined);
  return { asked: asked.promise, end: ended.resolve };
}

function resolvable() {
  let resolve;
  return { promise: new Promise((found) => (resolve = found)), resolve };
}
