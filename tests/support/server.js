import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const DIST = join(ROOT, "dist");
/** A second real build, which `cargo xtask test` makes for the tests to update to. */
export const NEXT_VERSION = join(ROOT, "target/next-version");

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves dist/ under a sub-path, so that every test also shows that no address in it is absolute.
 * A test can change the site's `folder`, or set `alter` to change a reply's `status`, `headers` or `body`.
 */
export async function serve({ folder = DIST, prefix = "/games/dice/" } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = pathname.replace(/\/$/, "/index.html").slice(prefix.length);
    const body = pathname.startsWith(prefix) && (await readFile(join(site.folder, file)).catch(() => false));
    const headers = { "Content-Type": TYPES[extname(file)] ?? "text/plain", "Access-Control-Allow-Origin": "*" };
    const reply = { status: body ? 200 : 404, headers, body: body || "" };
    site.requests.push(file);
    await site.alter(file, reply, request);
    response.writeHead(reply.status, reply.headers).end(reply.body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const site = {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    folder,
    requests: [],
    alter: () => {},
    close: () => {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
