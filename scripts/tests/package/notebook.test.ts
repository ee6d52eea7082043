// `%%warpwalk` in a real notebook.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import type { Browser, Locator, Page } from "playwright-core";
import { launchChromium } from "../../../visualizer/tests/browser/support.ts";
import { type Jupyter, startJupyter, writeNotebook } from "./jupyter.ts";

const MARKUP = "</script><img src=x onerror=window.top.injected=1>";

const CELLS = {
  load: "%load_ext warpwalk",
  cuda: `%%warpwalk -DN=20
#include <cstdio>
__global__ void fill(int* x) {
  x[blockIdx.x * blockDim.x + threadIdx.x] = 1;  // ${MARKUP}
}
int main() {
  int* x;
  cudaMalloc(&x, N * sizeof(int));
  fill<<<3, 8>>>(x);
  cudaFree(x);
  puts("${MARKUP}");
}`,
  python: `%%warpwalk --options '{"select": {"block": 1, "thread": 3}}' -- 20
import sys
import numpy as np
from numba import cuda

@cuda.jit
def double(x):
    i = cuda.grid(1)
    if i < x.size:
        x[i] *= 2

x = np.loadtxt("numbers.txt")[: int(sys.argv[1])]
double[3, 8](x)
print("total", x.sum())
print("ran", file=open("runs.txt", "a"))`,
  bare: `%%warpwalk --figure still
@cuda.jit
def clear(x):
    i = cuda.grid(1)
    if i < x.size:
        x[i] = 0`,
  large: `%%warpwalk
import numpy as np
from numba import cuda
@cuda.jit
def first(x):
    x[0] = 0
first[1, 1](np.random.random(200_000))`,
  usage: "%%warpwalk --colour\nint main() {}",
};

let jupyter: Jupyter;
let browser: Browser;
let page: Page;
const requests: string[] = [];

const cell = (name: keyof typeof CELLS): Locator =>
  page.locator(".jp-CodeCell").nth(Object.keys(CELLS).indexOf(name));
const output = (name: keyof typeof CELLS): Locator => cell(name).locator(".jp-OutputArea");
const command = (name: string) => page.evaluate((id) => jupyterapp.commands.execute(id), name);
const file = (name: string): string => join(jupyter.folder, name);

async function liveFigure(name: keyof typeof CELLS): Promise<Locator> {
  await output(name).scrollIntoViewIfNeeded();
  await output(name).locator("iframe").waitFor();
  return output(name).frameLocator("iframe").locator("warpwalk-figure[data-state=ready]");
}

async function savedOutputs(): Promise<number[]> {
  await command("docmanager:save");
  const { cells } = JSON.parse(readFileSync(file("test.ipynb"), "utf8"));
  return cells.map(({ outputs }) => JSON.stringify(outputs).length);
}

before(async () => {
  [jupyter, browser] = await Promise.all([startJupyter(), launchChromium()]);
  writeNotebook(file("test.ipynb"), Object.values(CELLS));
  writeFileSync(file("numbers.txt"), Array.from({ length: 30 }, (_, at) => at).join("\n"));
  page = await browser.newPage({ viewport: { width: 1100, height: 4400 } });
  page.setDefaultTimeout(120_000);
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(jupyter.addressOf("test.ipynb"));
  await page.waitForFunction(
    () =>
      globalThis.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === "idle",
  );
  await command("notebook:run-all-cells");
});

after(() => Promise.all([browser?.close(), jupyter?.close()]));

test("a C++ cell prints its finding, and its figure opens there", async () => {
  assert.match(await output("cuda").innerText(), /cell\.cu:4:3: error: 4 threads write past/);
  const figure = await liveFigure("cuda");
  assert.match(await figure.locator(".ww-sentence").innerText(), /Line 4: 4 threads write past/);
  assert.equal(await output("cuda").locator("img").count(), 0);
});

test("a Python cell runs once in the notebook's folder, and its figure answers keys", async () => {
  assert.match(await output("python").innerText(), /total 380\.0/);
  const figure = await liveFigure("python");
  await figure.locator(".ww-sentence", { hasText: "x[11]" }).waitFor();
  await figure.locator("canvas").press("ArrowRight");
  await figure.locator(".ww-sentence", { hasText: "x[12]" }).waitFor();
  await figure.getByRole("tab", { name: "Host" }).click();
  await figure.locator(".ww-sentence", { hasNotText: "x[12]" }).waitFor();
  assert.equal(readFileSync(file("runs.txt"), "utf8"), "ran\n");
});

test("stills stand in when asked for, or when the data is large", async () => {
  for (const name of ["bare", "large"] as const) {
    assert.ok(
      await output(name)
        .locator("img")
        .evaluate((image) => image.naturalWidth),
    );
    assert.equal(await output(name).locator("iframe").count(), 0);
  }
  assert.match(await output("bare").innerText(), /nothing launches `clear`/);
  assert.match(await output("large").innerText(), /too large to keep/);
});

test("an unknown option is named", async () => {
  assert.match(await output("usage").innerText(), /UsageError: unrecognized arguments: --colour/);
});

test("the learner's text stays text, and nothing comes from elsewhere", async () => {
  assert.ok((await output("cuda").innerText()).includes(MARKUP));
  assert.ok((await (await liveFigure("cuda")).locator(".ww-code").innerText()).includes(MARKUP));
  assert.equal(await page.evaluate(() => window.injected), undefined);
  const { origin } = new URL(page.url());
  assert.deepEqual(
    requests.filter((url) => new URL(url).origin !== origin && !url.startsWith("data:")),
    [],
  );
});

test("one output holds the simulator, even after its cell runs again", async () => {
  await cell("cuda").locator(".jp-InputPrompt").click();
  await command("notebook:run-cell");
  const large = (await savedOutputs()).flatMap((size, at) => (size > 1_000_000 ? [at] : []));
  assert.deepEqual(large, [Object.keys(CELLS).indexOf("cuda")]);
});

test("a saved notebook is live again with nothing run, and has stills until it is trusted", async () => {
  await page.reload();
  await (await liveFigure("python")).locator(".ww-sentence", { hasText: "x[11]" }).waitFor();
  assert.equal(readFileSync(file("runs.txt"), "utf8"), "ran\n");

  // Any change on disk takes its signature away.
  const saved = readFileSync(file("test.ipynb"), "utf8");
  writeFileSync(file("copy.ipynb"), saved.replace("%load_ext warpwalk", "%load_ext  warpwalk"));
  await page.goto(jupyter.addressOf("copy.ipynb"));
  await output("python").locator("p", { hasText: "x[11]" }).waitFor();
  assert.ok(
    await output("python")
      .locator("img")
      .evaluate((image) => image.naturalWidth),
  );
  assert.equal(await page.locator(".jp-OutputArea iframe").count(), 0);
});
