// What a browser with an empty cache fetches for a page, once all its figures are live.
import { gzipSync } from "node:zlib";
import type { Browser, Response } from "playwright-core";
import { Picture } from "./driving.ts";
import { newPage, type Site } from "./support.ts";

export const FIRST_LESSON = "lessons/01-loop-to-kernel/";

export interface Download {
  /** Within the site. */
  path: string;
  gzippedBytes: number;
}

/** The module, its worker, its headers and every catalogue. */
export const ofSimulator = ({ path }: Download): boolean =>
  /\.(wasm|ftl)$|\/(worker|headers)-/.test(path);

export const kibibytes = (downloads: Download[]): number =>
  downloads.reduce((sum, { gzippedBytes }) => sum + gzippedBytes, 0) / 1024;

export async function downloadsOf(browser: Browser, site: Site, path: string): Promise<Download[]> {
  const { page } = await newPage(browser);
  const responses: Response[] = [];
  page.context().on("response", (response) => responses.push(response));
  await page.goto(site.url + path);
  for (const root of await page.locator("warpwalk-figure:visible").all()) {
    await new Picture(root).ready();
  }
  await page.waitForLoadState("networkidle");
  await page.context().close();
  return Promise.all(
    responses.map(async (response) => ({
      path: response.url().slice(site.url.length),
      gzippedBytes: gzipSync(await (await fetch(response.url())).bytes()).length,
    })),
  );
}
