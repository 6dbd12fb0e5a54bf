// The built site, on a local server.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "dist/web");
export const SCREENSHOTS = join(ROOT, "target/web-screenshots");
// The site must work below the top of a domain.
const FOLDER = "/games/fairgrid/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export class Site {
  // By a file's name, what changes its text.
  edits = {};
  // By name, all that it has sent.
  sent = new Map();
  // The names of the files that it leaves the browser waiting for.
  withheld = /^$/;

  static async start() {
    const site = new Site();
    site.server = createServer((request, response) => site.serve(request, response));
    await new Promise((resolve) => site.server.listen(0, "127.0.0.1", resolve));
    site.address = `http://127.0.0.1:${site.server.address().port}${FOLDER}`;
    return site;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  async serve(request, response) {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    if (this.withheld.test(name)) return;
    const body = path.startsWith(FOLDER) && (await readFile(join(SITE, name)).catch(() => false));
    // With no cache but the service worker's, an offline start proves that one.
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, "Cache-Control": "no-store" });
    if (body) this.sent.set(name, body);
    response.end(this.edits[name]?.(String(body)) ?? (body || ""));
  }
}
