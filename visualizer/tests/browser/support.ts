// Serves the built site under a sub-path, as a project page would be, and opens it in Chromium.
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from "playwright-core";

const SUB_PATH = "/some/course/";
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".ftl": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const WIDE = { viewport: { width: 1366, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export interface Site {
  /** The address of the home page. */
  url: string;
  close: () => void;
}

const LATENCY_MS = 40;
const PACKET_BYTES = 16_384;

/** One slow line that all responses share. Chromium's own throttling misses a worker's requests. */
function slowLine(bytesPerSecond: number) {
  let freeAt = 0;
  return async (response: ServerResponse, body: Buffer): Promise<void> => {
    await sleep(LATENCY_MS);
    for (let at = 0; at < body.length; at += PACKET_BYTES) {
      const packet = body.subarray(at, at + PACKET_BYTES);
      freeAt = Math.max(freeAt, performance.now()) + (1000 * packet.length) / bytesPerSecond;
      await sleep(freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  };
}

/** With `compress`, text and WebAssembly travel gzipped, as they do from GitHub Pages. */
export async function serveSite(
  folder = process.env.WARPWALK_SITE ?? "site",
  compress = false,
  bytesPerSecond?: number,
): Promise<Site> {
  const sendSlowly = bytesPerSecond && slowLine(bytesPerSecond);
  const gzipped = new Map<string, Buffer>();
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname);
      if (!path.startsWith(SUB_PATH)) throw new Error("outside the site");
      const file = normalize(path.slice(SUB_PATH.length - 1)).replace(/\/$/, "/index.html");
      const body = await readFile(join(folder, file));
      const type = TYPES[extname(file)];
      response.setHeader("content-type", type ?? "application/octet-stream");
      if (compress && type) response.setHeader("content-encoding", "gzip");
      if (compress && type && !gzipped.has(file)) gzipped.set(file, await promisify(gzip)(body));
      const sent = gzipped.get(file) ?? body;
      if (sendSlowly) await sendSlowly(response, sent);
      else response.end(sent);
    } catch {
      const page = await readFile(join(folder, "404.html")).catch(() => "");
      response.writeHead(404, { "content-type": TYPES[".html"] }).end(page);
    }
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    close: () => server.close().closeAllConnections(),
  };
}

export function launchChromium(): Promise<Browser> {
  // With no GPU at hand, Chromium emulates one, which is much slower than drawing directly.
  const args = ["--disable-gpu", "--disable-software-rasterizer"];
  return chromium.launch({ executablePath: process.env.CHROMIUM || undefined, args });
}

/** A page with storage of its own, and the list to which its errors are added. */
export async function newPage(
  browser: Browser,
  options: BrowserContextOptions = WIDE,
): Promise<{ page: Page; errors: string[] }> {
  return pageIn(await browser.newContext(options));
}

/** Likewise, with the storage and the caches of `context`. */
export async function pageIn(context: BrowserContext): Promise<{ page: Page; errors: string[] }> {
  const page = await context.newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return { page, errors };
}

/** What axe-core objects to inside `selector`, one line for each element. */
export async function accessibilityViolations(page: Page, selector: string): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.addScriptTag({ path: fileURLToPath(import.meta.resolve("axe-core/axe.min.js")) });
  }
  const { violations } = await page.evaluate(
    (within) => axe.run(within, { resultTypes: ["violations"] }),
    selector,
  );
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}
