// A plain static server for the built site, under a sub-folder, for tests and benchmarks.
import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".wasm": "application/wasm", ".csv": "text/csv" };
const DIST = new URL("../dist/", import.meta.url);
const packed = new Map();

/** Serves `dist/` at `url`. `pages` holds more files by path, each as `{type, body}`. */
export async function serve() {
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    if (pages.has(path)) return response.writeHead(200, { "Content-Type": pages.get(path).type }).end(pages.get(path).body);
    const name = path.endsWith("/") ? "index.html" : basename(path);
    const file = path.startsWith("/course/lab/") && (await readFile(new URL(name, DIST)).catch(() => null));
    if (!file) return response.writeHead(404).end();
    if (!packed.has(name)) packed.set(name, gzipSync(file, { level: 9 }));
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream", "Content-Encoding": "gzip" });
    response.end(packed.get(name));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, url: `${origin}/course/lab/`, pages, close: () => server.close().closeAllConnections() };
}

export const launchOptions = {
  executablePath: process.env.CHROMIUM || execSync("command -v chromium || command -v google-chrome").toString().trim(),
  args: ["--disable-quic", "--disable-background-networking"],
};
