// Drives figures and the playground as a reader does, and reads back what the canvas shows.
import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import type { Browser } from "playwright-core";
import { encodeFragment } from "../../web/store/link.ts";
import { launchChromium, newPage, type Site, serveSite, WIDE } from "./support.ts";

/** Runs in the page: notes each text that is painted, each request to the worker, and shifts. */
export function spy() {
  globalThis.shifted = 0;
  new PerformanceObserver((list) => {
    for (const shift of list.getEntries()) if (!shift.hadRecentInput) shifted += shift.value;
  }).observe({ type: "layout-shift", buffered: true });
  const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    this.canvas.painted = [];
    this.canvas.firstPainted ??= performance.now();
    this.canvas.paints = (this.canvas.paints ?? 0) + 1;
    clearRect.apply(this, area);
  };
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, width) {
    const point = this.getTransform().transformPoint({ x, y });
    const scale = this.canvas.clientWidth / this.canvas.width;
    this.canvas.painted.push({ text, x: point.x * scale, y: point.y * scale - 3 });
    fillText.call(this, text, x, y, width);
  };
  const { postMessage } = Worker.prototype;
  globalThis.asked = [];
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.op) asked.push(message.op);
    postMessage.call(this, message, ...rest);
  };
}

/** Starts a server and a browser for a file of tests. A test fails if its page logs an error. */
export function useSite(folder?: string) {
  let site: Site;
  let browser: Browser;
  let opened = [];
  before(async () => {
    [site, browser] = await Promise.all([serveSite(folder), launchChromium()]);
  });
  afterEach(async () => {
    const errors = opened.flatMap((each) => each.errors);
    await Promise.all(opened.map(({ page }) => page.context().close()));
    opened = [];
    assert.deepEqual(errors, []);
  });
  after(async () => {
    await browser.close();
    site.close();
  });
  return async function visit(path, { prepare, ...options } = {}) {
    const fresh = await newPage(browser, { ...WIDE, ...options });
    opened.push(fresh);
    await fresh.page.context().addInitScript(spy);
    await prepare?.(fresh.page);
    await fresh.page.goto(site.url + path);
    return fresh.page;
  };
}

/** Retries `check` until its assertions hold. */
export async function eventually(check) {
  const deadline = Date.now() + 20_000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
  }
}

export const shows = (locator, pattern) =>
  eventually(async () => assert.match(await locator.innerText(), pattern));

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

export async function retype(scope, text) {
  await scope.getByRole("textbox", { name: "Code" }).press("ControlOrMeta+a");
  await scope.page().keyboard.insertText(text);
}

/** Each file is a list of bytes, or a number of zeros. */
export async function drop(root, files) {
  const dataTransfer = await root.page().evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of Object.entries(files))
      transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, files);
  await root.dispatchEvent("drop", { dataTransfer });
}

export const editorText = (scope) => scope.getByRole("textbox", { name: "Code" }).innerText();

/** A finding's line of source, from the character that its caret is drawn under. */
export const aboveCaret = (finding) =>
  finding.locator(".ww-excerpt").evaluate((excerpt) => {
    excerpt.scrollIntoView({ block: "center" });
    const marked = excerpt.querySelector(".ww-caret");
    const { left, width } = getComputedStyle(marked, "::after");
    const box = marked.getBoundingClientRect();
    const x = box.left + Number.parseFloat(left) + Number.parseFloat(width) / 4;
    const rest = document.caretRangeFromPoint(x, box.top + box.height / 2);
    rest.setEndAfter(excerpt.lastChild);
    return rest.toString();
  });

/** A figure, an exercise's failing case, or the playground's picture. */
export class Picture {
  constructor(root) {
    this.root = root;
    this.canvas = root.locator("canvas");
    this.sentence = root.locator(".ww-sentence");
    this.scrubber = root.getByRole("slider", { name: "Time" });
  }

  /** The page's first figure whose options pass `wanted`, once it is live. */
  static async find(page, wanted = () => true) {
    for (const root of await page.locator("warpwalk-figure:visible").all()) {
      const spec = JSON.parse(await root.locator("> script").textContent());
      if (wanted(spec.options)) return Object.assign(new Picture(root), { spec }).ready();
    }
    assert.fail(`${page.url()} has no figure for ${wanted}`);
  }

  async ready() {
    await this.root.scrollIntoViewIfNeeded();
    await eventually(async () => assert.equal(await this.root.getAttribute("data-state"), "ready"));
    return this;
  }

  /** Every label on the canvas, with its place. */
  labels() {
    return this.canvas.evaluate((canvas) => canvas.painted);
  }

  async text() {
    return (await this.labels()).map(({ text }) => text).join(" ");
  }

  draws(pattern) {
    return eventually(async () => assert.match(await this.text(), pattern));
  }

  pixels() {
    return this.canvas.evaluate((canvas) => canvas.toDataURL());
  }

  async time() {
    return Number(await this.scrubber.inputValue());
  }

  /** The pixels, once nothing has been painted for a moment. */
  async atRest() {
    const paints = () => this.canvas.evaluate((canvas) => canvas.paints);
    await eventually(async () => {
      const count = await paints();
      await this.root.page().waitForTimeout(250);
      assert.equal(await paints(), count);
    });
    return this.pixels();
  }

  /** Asserts that `action` changes the pixels. */
  async changedBy(action) {
    const old = await this.atRest();
    await action();
    await eventually(async () => assert.ok((await this.pixels()) !== old, `no change: ${action}`));
  }
}

/** The playground's address for a program of one file. */
export async function linkTo(text, options = {}, program = {}) {
  const files = [{ name: "main.cu", text }];
  const whole = { files, args: [], defines: {}, input: "", schedule: 0, ...program };
  return `playground/${await encodeFragment({ title: "Linked", program: whole, options })}`;
}

export const linkToScript = (text, options = {}, program = {}) =>
  linkTo("", options, { files: [{ name: "main.py", text }], ...program });

export async function playground(page) {
  const root = page.locator("warpwalk-playground");
  const picture = await new Picture(root.locator(".ww-picture")).ready();
  return {
    page,
    root,
    picture,
    output: root.locator(".ww-printed"),
    notices: root.locator(".ww-notices"),
    tab: (name) => root.getByRole("tab", { name }).click(),
  };
}
