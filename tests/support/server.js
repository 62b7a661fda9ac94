// A plain static host that compresses, and serves the site under a sub-path.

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

/** Setting `folder` on the result changes the site; `served` has each file's size as sent. */
export async function host(folder) {
  const site = { folder, served: new Map() };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.url);
    const file = pathname.slice(PATH.length) || "index.html";
    const body = pathname.startsWith(PATH) && (await readFile(join(site.folder, file)).then(gzipSync, () => null));
    if (!body) {
      response.writeHead(404).end();
      return;
    }
    site.served.set(file, body.length);
    response.writeHead(200, { "content-type": TYPES[extname(file)], "content-encoding": "gzip" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${PATH}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}
