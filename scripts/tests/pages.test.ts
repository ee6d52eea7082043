// Visits every page of the built site as a reader would: wide and narrow, light and dark.
import assert from "node:assert/strict";
import { existsSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import type { Page, Request } from "playwright-core";
import { cutTexts, valuesIn } from "../../visualizer/tests/browser/labels.ts";
import {
  accessibilityViolations,
  launchChromium,
  newPage,
  PHONE,
  pageIn,
  serveSite,
  WIDE,
} from "../../visualizer/tests/browser/support.ts";

const FOLDER = process.env.WARPWALK_SITE ?? "site";
const PAGES = globSync("**/index.html", { cwd: FOLDER })
  .map((file) => file.replace(/index\.html$/, ""))
  .sort();

const LAPTOP = { width: 1280, height: 800 };

// Material's own script adds the copy buttons, and decides when a code block is a tab stop.
const MATERIAL = /^(landmark-unique: <nav class="md-code__nav"|scrollable-region-focusable: <code)/;

const site = await serveSite(FOLDER);
const browser = await launchChromium();
after(async () => {
  await browser.close();
  site.close();
});

/** Scrolls to each figure and diagram, and waits until it has been drawn. */
async function drawEverything(page: Page): Promise<void> {
  for (const element of await page.locator("warpwalk-figure, .ww-diagram").elementHandles()) {
    const shown = await element.evaluate((node: HTMLElement) => {
      const folded = node.closest("details");
      if (folded) folded.open = true;
      node.scrollIntoView();
      return node.checkVisibility();
    });
    if (!shown) continue; // It is in a tab that is not the first.
    await page.waitForFunction((node) => /ready|failed/.test(node.dataset.state), element);
    const state = await element.getAttribute("data-state");
    assert.equal(state, "ready", (await element.innerText()).slice(0, 300));
  }
}

async function brokenLinks(page: Page): Promise<string[]> {
  const links = await page.$$eval("a[href]", (anchors) => anchors.map((a) => a.href));
  const inside = [...new Set(links)].filter((link) => link.startsWith(new URL(site.url).origin));
  return inside.filter((link) => {
    const [path, anchor] = decodeURIComponent(link.slice(site.url.length)).split("#");
    const file = join(FOLDER, path.replace(/(^|\/)$/, "/index.html"));
    if (!link.startsWith(site.url) || !existsSync(file)) return true;
    return Boolean(anchor) && !readFileSync(file, "utf8").includes(` id="${anchor}"`);
  });
}

async function assertReadable(page: Page): Promise<void> {
  await drawEverything(page);
  const violations = await accessibilityViolations(page, ".md-content");
  assert.deepEqual(
    violations.filter((line) => !MATERIAL.test(line)),
    [],
  );
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `the page is ${overflow} px too wide`);
}

/** Fonts differ a little between systems, and a diagram is scaled to fit its box. */
async function assertDiagramsFit(page: Page): Promise<void> {
  const sizes = await page.$$eval(".ww-diagram", (boxes) =>
    boxes.map((box) => {
      const { width, height } = box.querySelector("svg").viewBox.baseVal;
      const stated = ["--width", "--height"].map((name) => box.style.getPropertyValue(name));
      return { stated, drawn: [width, height].map(Math.ceil) };
    }),
  );
  for (const { stated, drawn } of sizes) {
    const fits = drawn.every((size, at) => Math.abs(stated[at] / size - 1) < 0.1);
    assert.ok(fits, `a diagram needs the line "%% size ${drawn.join(" x ")}"`);
  }
}

/** All of a figure is seen at once under the header, with the line of code that it is at. */
async function assertFiguresFit(page: Page): Promise<void> {
  const faults = await page.$$eval("warpwalk-figure", (figures) =>
    figures.flatMap((figure) => {
      const room = innerHeight - document.querySelector("header").offsetHeight;
      const code = figure.querySelector("pre > code")?.getBoundingClientRect();
      const lit = figure.querySelector(".ww-lit")?.getBoundingClientRect();
      const name = figure.querySelector("canvas")?.ariaLabel;
      if (figure.offsetHeight > room) return `${name} is ${figure.offsetHeight} px high`;
      const hidden = lit && (lit.top < code.top - 1 || lit.bottom > code.bottom + 1);
      return hidden ? `${name} hides the line that runs` : [];
    }),
  );
  assert.deepEqual(faults, []);
}

/** On a phone a picture is drawn at full size, with every value that the wide one has. */
async function assertFiguresKeepValues(page: Page): Promise<void> {
  const figures = await page.$$eval("warpwalk-figure:has(canvas)", (all) =>
    all.map((figure) => {
      const [wide, narrow] = [...figure.querySelectorAll(".ww-still > svg")].map((svg) => ({
        cells: [...svg.querySelectorAll(".ww-f > rect")].map(({ x, y, width, height }) =>
          [x, y, width, height].map((length) => length.baseVal.value),
        ),
        texts: [...svg.querySelectorAll("text")].map((text) => ({
          text: text.textContent,
          at: ["x", "y"].map((name) => Number(text.getAttribute(name))),
          label: text.matches('.ww-m[text-anchor="middle"] > *'),
        })),
      }));
      const { ariaLabel: name, clientWidth: width } = figure.querySelector("canvas");
      return { name, width, wide, narrow };
    }),
  );
  for (const { name, width, wide, narrow } of figures) {
    assert.ok(width >= 360, `${name} is shrunk to ${width} px`);
    assert.ok(valuesIn(narrow).length >= valuesIn(wide).length, `${name} drops values`);
    assert.deepEqual(cutTexts(narrow), [], name);
  }
}

async function switchTheme(page: Page, theme: "light" | "dark"): Promise<void> {
  await page.getByTitle(`Switch to the ${theme} theme`).dispatchEvent("click");
  const scheme = theme === "dark" ? "slate" : "default";
  await page.waitForSelector(`body[data-md-color-scheme="${scheme}"]`);
  await drawEverything(page);
}

// One context serves them all: starting a new one costs more than most visits do.
const reader = await browser.newContext({ viewport: LAPTOP, colorScheme: "light" });

for (const path of PAGES) {
  test(`/${path}`, async (context) => {
    const { page, errors } = await pageIn(reader);
    const requests: string[] = [];
    const note = (request: Request) => requests.push(request.url());
    reader.on("request", note);
    context.after(async () => {
      reader.off("request", note);
      await page.evaluate(() => localStorage.clear());
      await page.close();
    });

    await page.goto(site.url + path);
    await assertReadable(page);
    await assertDiagramsFit(page);
    await assertFiguresFit(page);
    await switchTheme(page, "dark");
    await page.setViewportSize(PHONE.viewport);
    await assertReadable(page);
    await assertFiguresKeepValues(page);
    await switchTheme(page, "light");

    assert.deepEqual(await brokenLinks(page), []);
    const outside = requests.filter((url) => /^http/.test(url) && !url.startsWith(site.url));
    assert.deepEqual(outside, []);
    assert.deepEqual(errors, []);
    const uses = async (selector: string) => (await page.locator(selector).count()) > 0;
    const loaded = (bundle: string) => requests.some((url) => url.includes(`/app/${bundle}-`));
    assert.equal(loaded("diagrams"), await uses(".ww-diagram"), "Mermaid loads where used");
    assert.equal(loaded("maths"), await uses(".ww-formula"), "KaTeX loads where used");
  });
}

test("nothing moves when a diagram is drawn, wide or narrow", async () => {
  for (const device of [WIDE, PHONE]) {
    const { page } = await newPage(browser, device);
    const { promise: held, resolve: release } = Promise.withResolvers();
    await page.route("**/diagrams-*.js", (route) => held.then(() => route.continue()));
    await page.goto(`${site.url}lessons/04-real-gpu/`);
    const diagram = page.locator(".ww-diagram").first();
    const before = await diagram.boundingBox();
    release();
    await diagram.locator("svg").waitFor();
    assert.deepEqual(await diagram.boundingBox(), before);
    await page.context().close();
  }
});

test("the home page's figure is whole on a laptop's first screen", async () => {
  const { page } = await pageIn(reader);
  await page.goto(site.url);
  const { y, height } = await page.locator("warpwalk-figure").boundingBox();
  assert.ok(y + height <= LAPTOP.height, `it ends at ${y + height} px`);
  await page.close();
});

test("without JavaScript, a figure shows its still frame", async () => {
  const { page } = await newPage(browser, { ...WIDE, javaScriptEnabled: false });
  await page.goto(site.url);
  const figure = page.locator("warpwalk-figure").first();
  assert.equal(await figure.locator(".ww-still > svg:visible").count(), 1);
});

test("but for its deferred parts and Python, the WebAssembly is one hashed file of at most 800 KiB, gzipped", () => {
  const modules = globSync("**/*.wasm", { cwd: FOLDER, exclude: ["assets/app/{part-,pyodide}*"] });
  assert.match(modules.join(), /^assets\/app\/warpwalk-\w{8}\.wasm$/);
  const size = gzipSync(readFileSync(join(FOLDER, modules[0]))).length;
  assert.ok(size <= 800 * 1024, `it is ${size} bytes`);
});
