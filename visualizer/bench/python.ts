// Measures Python: its start and its edits in Chromium, its kernels beside their C++ twins, and
// Numba's own simulator on the same scripts. docs/reference/performance.md gives the figures.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { linkTo, linkToScript, playground, spy } from "../tests/browser/driving.ts";
import { launchChromium, newPage, serveSite } from "../tests/browser/support.ts";
import { median, row, timeRun } from "./_measuring.ts";

const COMMAND = process.env.WARPWALK ?? "build/bin/warpwalk";
/** The sizes for a figure, for timing a kernel, and for Numba's simulator. */
const TWINS = {
  add: { small: 256, large: 2 ** 20, slow: 2 ** 14 },
  product: { small: 32, large: 192, slow: 48 },
  sum: { small: 512, large: 2 ** 18, slow: 2 ** 12 },
};
const FURTHER_LAUNCHES = 8;

const pathOf = (file: string): string => join(import.meta.dirname, "programs/twins", file);
const textOf = (file: string): string => readFileSync(pathOf(file), "utf8");

interface Timed {
  ms: number;
  output: string;
}
type Runner = (file: string, size: number, launches: number) => Promise<Timed>;

const browser = await launchChromium();
const site = await serveSite(undefined, true);
const { page } = await newPage(browser);
page.setDefaultTimeout(120_000);
await page.addInitScript(spy);
await page.goto(`${site.url}playground/`);
const { root, picture, output } = await playground(page);

function timeCommand(command: string, args: string[], variables = {}): Timed {
  const start = performance.now();
  const env = { ...process.env, ...variables };
  const output = execFileSync(command, args, { env, encoding: "utf8", stdio: "pipe" });
  return { ms: performance.now() - start, output };
}

const natively: Runner = async (file, ...sizes) => {
  const run = () => timeCommand(COMMAND, ["run", pathOf(file), "--", ...sizes.map(String)]);
  return { output: run().output, ms: await median(async () => run().ms) };
};

/** Only the fragment changes, so Python stays loaded. */
async function follow(link: string): Promise<void> {
  await page.goto(site.url + link);
  await page.waitForFunction(() => location.hash === "");
  await root.locator('.ww-picture[data-state="ready"]').waitFor();
}

/** The host view needs no replay, so the program is compiled and run once, as it is natively. */
const inChromium: Runner = async (file, ...sizes) => {
  const link = file.endsWith(".py") ? linkToScript : linkTo;
  await follow(await link(textOf(file), { view: "host" }, { args: sizes.map(String) }));
  return { ms: await median(() => timeRun(root, picture)), output: await output.innerText() };
};

async function firstRun(): Promise<void> {
  const fetched: string[] = [];
  page.on("request", (request) => request.url().startsWith("http") && fetched.push(request.url()));
  const start = performance.now();
  await follow(await linkToScript(textOf("add.py"), {}, { args: ["256", "1"] }));
  row("The first script's picture, from a local server", performance.now() - start, "ms", "");
  let bytes = 0;
  for (const url of fetched) bytes += gzipSync(await (await fetch(url)).bytes()).length;
  row("  downloaded for it, gzipped", bytes / 2 ** 20, "MiB", "");
}

async function edit(name: string, size: number): Promise<void> {
  await follow(await linkToScript(textOf(`${name}.py`), {}, { args: [String(size), "1"] }));
  const time = await median(async () => {
    await root.getByRole("textbox", { name: "Code" }).press("Enter");
    return timeRun(root, picture);
  });
  row(`From an edit to the new picture, ${name}.py at ${size}`, time, "ms", "under 300");
}

/** What further launches add to a run, which leaves out starting, compiling and the host's work. */
async function perLaunch(run: Runner, file: string, size: number): Promise<Timed> {
  const [one, more] = [await run(file, size, 1), await run(file, size, 1 + FURTHER_LAUNCHES)];
  return { ms: (more.ms - one.ms) / FURTHER_LAUNCHES, output: more.output };
}

async function againstTwin(where: string, run: Runner, name: string, size: number): Promise<void> {
  const cpp = await perLaunch(run, `${name}.cu`, size);
  const python = await perLaunch(run, `${name}.py`, size);
  assert.equal(python.output, cpp.output);
  row(`A launch of ${name} at ${size}, ${where}: C++`, cpp.ms, "ms", "");
  row("  Python", python.ms, "ms", "");
  row("  ratio", python.ms / cpp.ms, "", "at most 1.5");
}

/** Numba's is too slow to repeat, so it is timed once. */
async function againstNumba(name: string, size: number): Promise<void> {
  const file = `${name}.py`;
  const numba = timeCommand("python", [pathOf(file), `${size}`, "1"], {
    NUMBA_ENABLE_CUDASIM: "1",
  });
  const ours = await natively(file, size, 1);
  assert.equal(ours.output, numba.output);
  row(`All of ${file} at ${size}: Numba's simulator`, numba.ms, "ms", "");
  row("  Warpwalk, natively", ours.ms, "ms", "");
}

try {
  console.log(`Chromium ${browser.version()}, headless`);
  const twins = Object.entries(TWINS);
  await firstRun();
  for (const [name, { small }] of twins) await edit(name, small);
  for (const [name, { large }] of twins) await againstTwin("in Chromium", inChromium, name, large);
  for (const [name, { large }] of twins) await againstTwin("natively", natively, name, large);
  for (const [name, { slow }] of twins) await againstNumba(name, slow);
} finally {
  await browser.close();
  site.close();
}
