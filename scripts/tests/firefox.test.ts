// The main path in Firefox: read a lesson, play and edit its figure, and download its sample.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer, { type Page } from "puppeteer-core";
import { linkToScript } from "../../visualizer/tests/browser/driving.ts";
import { serveSite } from "../../visualizer/tests/browser/support.ts";

const LESSON = "lessons/02-grids-blocks-threads/";
const FIGURE = "warpwalk-figure:has(.ww-code)";

const site = await serveSite();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX,
  defaultViewport: { width: 1366, height: 900 },
});
after(async () => {
  await browser.close();
  site.close();
});

async function open(path: string): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(site.url + path);
  return page;
}

async function openFigure(path: string, figure: string): Promise<Page> {
  const page = await open(path);
  await page.$eval(figure, (element) => element.scrollIntoView({ block: "center" }));
  await page.waitForSelector(`${figure}[data-state="ready"]`);
  return page;
}

const press = (page: Page, label: string) =>
  page.locator(`${FIGURE} button::-p-text(${label})`).click();

test("the home page's figure runs", async () => {
  const page = await openFigure("", "warpwalk-figure");
  assert.ok(await page.$eval("warpwalk-figure canvas", (canvas) => canvas.clientHeight > 0));
});

test("a lesson's figure can be scrubbed by keyboard", async () => {
  const page = await openFigure(LESSON, FIGURE);
  const scrubber = `${FIGURE} input[aria-label="Time"]`;
  await page.focus(scrubber);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await page.waitForSelector(`${scrubber}[aria-valuetext^="Step 1 of"]`);
});

test("a typo in the editor is reported, and the text stays", async () => {
  const page = await openFigure(LESSON, FIGURE);
  await press(page, "Edit");
  await page.waitForSelector(`${FIGURE} .cm-content`);
  await page.type(`${FIGURE} .cm-content`, "oops ");
  await press(page, "Run");
  await page.waitForSelector(`${FIGURE} [data-kind="compile-error"]`);
  assert.match(await page.$eval(`${FIGURE} .cm-content`, (code) => code.textContent), /oops/);
});

test("a lesson's sample downloads as a zip", async () => {
  const page = await open(LESSON);
  const start = await page.$eval('a[href$=".zip"]', async (link) =>
    (await (await fetch(link.href)).text()).slice(0, 2),
  );
  assert.equal(start, "PK");
});

test("a Python script runs in its sandbox", async () => {
  const script = `import numpy as np
from numba import cuda

@cuda.jit
def count(x):
    x[cuda.grid(1)] = cuda.grid(1)

x = np.zeros(4, np.int32)
count[2, 2](x)
print(x)`;
  const page = await open(await linkToScript(script));
  await page.waitForSelector('.ww-picture[data-state="ready"]');
  assert.equal(await page.$eval(".ww-printed", (output) => output.textContent), "[0 1 2 3]\n");
});

test("a diagram is drawn", async () => {
  const page = await open("contributing/");
  await page.waitForSelector('.ww-diagram[data-state="ready"] svg');
});
