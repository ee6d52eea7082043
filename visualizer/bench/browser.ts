// Measures the site in Chromium: size, cold load, edits, frame rate, a huge launch, profiles, and
// WebAssembly against the native command. docs/reference/performance.md gives the figures.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { linkTo, Picture, playground, press, spy } from "../tests/browser/driving.ts";
import { launchChromium, newPage, serveSite } from "../tests/browser/support.ts";
import { downloadsOf, FIRST_LESSON, kibibytes, ofSimulator } from "../tests/browser/weighing.ts";
import { median, middle, repeated, row, timeRun } from "./_measuring.ts";

const SITE = process.env.WARPWALK_SITE ?? "site";
const LESSONS = ["02-grids-blocks-threads", "07-two-dimensions", "14-tiled-matmul"];
const MATMUL = join(import.meta.dirname, "../tests/cases/programs/tiled-matmul.cu");
const SUM = join(import.meta.dirname, "programs/large_sum.cu");
const HISTOGRAM = join(import.meta.dirname, "programs/large_histogram.cu");

const fill = (side: number): string => `
__global__ void fill(float* x, int side) {
  int col = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  float value = row + col;
  if (row < side && col < side) x[row * side + col] = value;
}
int main() {
  float* x;
  cudaMalloc(&x, ${side} * ${side} * sizeof(float));
  fill<<<dim3(${side} / 16, ${side} / 16), dim3(16, 16)>>>(x, ${side});
  cudaDeviceSynchronize();
  cudaFree(x);
}`;

const browser = await launchChromium();
const site = await serveSite(SITE, true);
const slowSite = await serveSite(SITE, true, 10e6 / 8);

async function withPage<T>(url: string, use: (page: Page) => Promise<T>): Promise<T> {
  const { page } = await newPage(browser);
  await page.addInitScript(spy);
  await page.goto(url, { waitUntil: "commit" });
  const result = await use(page);
  await page.context().close();
  return result;
}

async function size(): Promise<void> {
  const downloads = await downloadsOf(browser, site, FIRST_LESSON);
  const module = downloads.filter(({ path }) => path.endsWith(".wasm"));
  row("Lesson 1 with its figures live, gzipped", kibibytes(downloads), "KiB", "");
  row("  the simulator's files", kibibytes(downloads.filter(ofSimulator)), "KiB", "under 790");
  row("  of those, the WebAssembly", kibibytes(module), "KiB", "");
}

/** The reader scrolls to the first figure at once, so the page has had no time to prepare. */
function loadCold(lesson: string): Promise<{ text: number; figure: number; shift: number }> {
  return withPage(`${slowSite.url}lessons/${lesson}/`, async (page) => {
    const first = page.locator("warpwalk-figure").first();
    await first.scrollIntoViewIfNeeded();
    await first.locator("canvas").waitFor();
    return first.locator("canvas").evaluate((canvas) => ({
      text: performance.getEntriesByName("first-contentful-paint")[0].startTime,
      figure: canvas.firstPainted,
      shift: shifted,
    }));
  });
}

async function coldLoad(lesson: string): Promise<void> {
  const loads = await repeated(() => loadCold(lesson));
  const text = middle(loads.map((load) => load.text));
  row(`Cold load at 10 Mbit/s, ${lesson}: text`, text, "ms", "at most 1500");
  row("  its first figure is live", middle(loads.map((load) => load.figure)), "ms", "at most 3000");
  row("  layout shift", Math.max(...loads.map((load) => load.shift)), "", "0");
}

function edit(lesson: string): Promise<void> {
  return withPage(`${site.url}lessons/${lesson}/`, async (page) => {
    await page.waitForLoadState();
    const picture = await Picture.find(page, (options) => options.edit);
    await press(picture.root, "Edit");
    const time = await median(async () => {
      await picture.root.getByRole("textbox", { name: "Code" }).press("Enter");
      return timeRun(picture.root, picture);
    });
    row(`From an edit to the new picture, ${lesson}`, time, "ms", "under 150");
  });
}

async function frameRate(view: string): Promise<void> {
  await withPage(site.url + (await linkTo(fill(64), { view, time: "start" })), async (page) => {
    const { picture } = await playground(page);
    await press(picture.root, "Play");
    const rate = await picture.canvas.evaluate(async (canvas) => {
      const [paints, start] = [canvas.paints, performance.now()];
      await new Promise((resolve) => setTimeout(resolve, 1500));
      return ((canvas.paints - paints) * 1000) / (performance.now() - start);
    });
    row(`Playing 4,096 threads, ${view} view`, rate, "frames/s", "60");
  });
}

/** The resident memory of the page's process, its worker included. */
async function pageMegabytes(): Promise<number> {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" });
  return (Math.max(...sizes.split("\n").map(Number)) * 1024) / 1e6;
}

async function millionThreads(): Promise<void> {
  await withPage(site.url + (await linkTo(fill(1024), { view: "hierarchy" })), async (page) => {
    const { root, picture, tab } = await playground(page);
    row("A million threads: from Run to the picture", await timeRun(root, picture), "ms", "");
    await tab("Debugger");
    const block = root.getByRole("textbox", { name: "Block" });
    await block.fill("60, 50");
    const start = performance.now();
    await block.press("Enter");
    // That block's rows are 800 to 815.
    await root.locator(".ww-variables dd", { hasText: /^8[01]\d$/ }).waitFor();
    row("  entering block (60, 50)", performance.now() - start, "ms", "");
    row("  memory of the page's process", await pageMegabytes(), "MB", "under 500");
  });
}

/** The host view needs no replay, so both sides compile the program and run it once. */
async function againstNative(side: string): Promise<void> {
  const link = await linkTo(readFileSync(MATMUL, "utf8"), { view: "host" }, { args: [side] });
  await withPage(site.url + link, async (page) => {
    const { root, picture } = await playground(page);
    const wasm = await median(() => timeRun(root, picture));
    const native = await median(async () => {
      const start = performance.now();
      const command = process.env.WARPWALK ?? "build/bin/warpwalk";
      execFileSync(command, ["run", MATMUL, "--", side], { stdio: "ignore" });
      return performance.now() - start;
    });
    row(`tiled-matmul.cu at ${side}: native`, native, "ms", "");
    row("  WebAssembly in Chromium", wasm, "ms", "");
    row("  ratio", wasm / native, "", "at most 1.6");
  });
}

/** Each is a whole program, which makes its inputs and checks its result on the host. */
async function profile(what: string, source: string, args: string[]): Promise<void> {
  const link = await linkTo(source, { view: "profile" }, { args });
  await withPage(site.url + link, async (page) => {
    const { root, picture } = await playground(page);
    const time = await median(() => timeRun(root, picture));
    row(`From Run to the profile of ${what}`, time, "ms", "under 5000");
  });
}

try {
  console.log(`Chromium ${browser.version()}, headless`);
  await size();
  for (const lesson of LESSONS) await coldLoad(lesson);
  for (const lesson of LESSONS) await edit(lesson);
  for (const view of ["hierarchy", "index"]) await frameRate(view);
  await millionThreads();
  for (const side of ["256", "512"]) await againstNative(side);
  await profile("a 2048-cubed product", readFileSync(MATMUL, "utf8"), ["2048"]);
  await profile("a sum of 2^25 elements", readFileSync(SUM, "utf8"), []);
  await profile("a histogram of 2^25 elements", readFileSync(HISTOGRAM, "utf8"), []);
} finally {
  await browser.close();
  site.close();
  slowSite.close();
}
