// The live figures of real lessons, by mouse, touch and keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cutPart } from "../../web/program/parts.ts";
import {
  aboveCaret,
  editorText,
  eventually,
  Picture,
  playground,
  press,
  retype,
  shows,
  useSite,
} from "./driving.ts";
import { accessibilityViolations, PHONE } from "./support.ts";

const HIERARCHY = "lessons/02-grids-blocks-threads/";
const TILING = "lessons/14-tiled-matmul/";
const visit = useSite();

const editable = (options) => options.edit && !options.expect;
const partOf = ({ spec }) => cutPart(spec.files[0].text, spec.options.edit);
const simulators = (page) =>
  page.workers().filter((worker) => worker.url().includes("/app/worker-"));
const requests = (page) => page.evaluate(() => asked.length);

for (const [name, device] of [
  ["a wide screen", { deviceScaleFactor: 2 }],
  ["a phone", { ...PHONE, deviceScaleFactor: 3 }],
]) {
  test(`on ${name}, a sharp canvas takes the still's place and nothing moves`, async () => {
    const { promise: held, resolve: release } = Promise.withResolvers();
    const prepare = (page) =>
      page.route("**/figure-*.js", (route) => held.then(() => route.continue()));
    const page = await visit(HIERARCHY, { ...device, prepare });
    const root = page.locator("warpwalk-figure").first();
    await root.scrollIntoViewIfNeeded();
    const still = root.locator(".ww-still > svg:visible");
    const before = [await root.boundingBox(), await still.boundingBox()];
    const stillLabels = await still.locator("text").allTextContents();

    release();
    const picture = await new Picture(root).ready();
    const after = [await root.boundingBox(), await picture.canvas.boundingBox()];
    for (const [at, box] of after.entries()) {
      for (const side in box) assert.ok(Math.abs(box[side] - before[at][side]) < 1, side);
    }
    assert.equal((await picture.labels()).map(({ text }) => text).join(""), stillLabels.join(""));
    const pixels = await picture.canvas.evaluate((canvas) => canvas.width);
    assert.equal(pixels, Math.round(after[1].width * device.deviceScaleFactor));
    assert.equal(await still.count(), 0);

    await page.emulateMedia({ media: "print" });
    assert.ok(await still.isVisible());
    assert.ok(await picture.canvas.isHidden());
  });
}

for (const [lacking, options] of [
  ["JavaScript", { javaScriptEnabled: false }],
  ["WebAssembly", { prepare: (page) => page.addInitScript("delete globalThis.WebAssembly") }],
]) {
  test(`without ${lacking}, a figure is its still and offers no controls`, async () => {
    const root = (await visit(HIERARCHY, options)).locator("warpwalk-figure").first();
    assert.equal(await root.locator(".ww-still > svg:visible").count(), 1);
    assert.ok(await root.locator(".ww-transport").isHidden());
  });
}

test("on a wide screen, code under a figure never scrolls sideways", async () => {
  const page = await visit(TILING, { viewport: { width: 1265, height: 800 } });
  const { root } = await Picture.find(page, editable);
  const overflow = (box) => root.locator(box).evaluate((it) => it.scrollWidth - it.clientWidth);
  const heights = await root
    .locator("[data-line]")
    .evaluateAll((rows) => rows.map((row) => row.offsetHeight));
  assert.equal(new Set(heights).size, 1, "100 columns fit without wrapping");
  await page.setViewportSize({ width: 960, height: 800 });
  assert.equal(await overflow("pre > code"), 0);
  await press(root, "Edit");
  await retype(root, `// ${"long ".repeat(40)}`);
  assert.equal(await overflow(".cm-scroller"), 0);
});

for (const [where, block] of [
  ["in the middle", "center"],
  ["at the foot", "end"],
]) {
  test(`Edit, ${where} of a laptop's window, keeps the height and the line that runs`, async () => {
    const page = await visit(TILING, { viewport: { width: 1280, height: 800 } });
    const { root } = await Picture.find(page, editable);
    const before = await root.boundingBox();
    const edit = root.getByRole("button", { name: "Edit", exact: true });
    await edit.evaluate((button, block) => button.scrollIntoView({ block }), block);
    const scrolled = await page.evaluate(() => scrollY);
    await edit.dispatchEvent("click");
    await eventually(async () => {
      const line = await root.locator(".cm-editor .ww-lit").first().boundingBox();
      const editor = await root.locator(".cm-editor").boundingBox();
      assert.ok(line.y >= editor.y && line.y < editor.y + editor.height / 2, "in the upper half");
    });
    assert.equal((await root.boundingBox()).height, before.height);
    assert.equal(await page.evaluate(() => scrollY), scrolled);
  });
}

test("step, back, scrub, play and pause move through the same frames", async () => {
  const picture = await Picture.find(await visit(TILING), editable);
  const lit = () => picture.root.locator(".ww-lit").allTextContents();
  await picture.scrubber.fill("2");
  const [second, secondLines] = [await picture.atRest(), await lit()];
  await picture.changedBy(() => press(picture.root, "Step forward"));
  await picture.atRest();
  assert.equal(await picture.time(), 3);
  assert.notDeepEqual(await lit(), secondLines);
  await press(picture.root, "Step back");
  await eventually(async () => assert.ok((await picture.pixels()) === second));

  await press(picture.root, "Play");
  await eventually(async () => assert.ok((await picture.time()) > 3));
  await press(picture.root, "Pause");
  const paused = await picture.atRest();
  const time = await picture.time();
  await picture.changedBy(() => picture.scrubber.fill("0"));
  await picture.scrubber.fill(String(time));
  await eventually(async () => assert.ok((await picture.pixels()) === paused));
});

test("a click on a line of a figure's code takes the picture there", async () => {
  const picture = await Picture.find(await visit(TILING), editable);
  const store = picture.root.locator("[data-line]", { hasText: "c[row * n + col]" });
  await picture.changedBy(() => store.click());
  await shows(picture.root.locator(".ww-lit"), /c\[row \* n \+ col\]/);
  await shows(picture.sentence, /writes? c\b/);
});

test("a figure is one tab stop, and its keys select and step", async () => {
  const page = await visit(HIERARCHY);
  const picture = await Picture.find(page, editable);
  await picture.canvas.focus();
  await picture.changedBy(() => page.keyboard.press("ArrowLeft"));
  await page.keyboard.press("Home");
  await picture.atRest();
  const opening = await picture.sentence.innerText();
  await page.keyboard.press(".");
  await eventually(async () => assert.notEqual(await picture.sentence.innerText(), opening));
  assert.equal(await picture.time(), 1);
  assert.equal(await picture.sentence.getAttribute("aria-live"), "polite");
  assert.ok(page.url().endsWith(HIERARCHY), "the theme's own shortcut turned the page");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(":focus").textContent(), "Play");
});

test("keys pressed on a figure's controls never turn the page", async () => {
  const page = await visit(TILING);
  const picture = await Picture.find(page, (options) => options.sliders);
  const time = await picture.time();
  await picture.root.getByRole("button", { name: "Step forward" }).press(".");
  await eventually(async () => assert.equal(await picture.time(), time + 1));
  for (const control of await picture.root.locator(":is(button, input, a):visible").all()) {
    for (const key of [".", "n", ",", "p", "s"]) await control.press(key);
  }
  assert.ok(page.url().endsWith(TILING));
  assert.equal(await page.locator("#__search").isChecked(), false);
});

test("a selected cell gives way to the steps, and Deselect brings the opening back", async () => {
  const picture = await Picture.find(await visit(TILING), editable);
  const deselect = picture.root.getByRole("button", { name: "Deselect" });
  const opening = await picture.atRest();
  assert.ok(await deselect.isHidden());
  await picture.canvas.press("Enter");
  await shows(picture.sentence, /^a\[\d+\] is loaded/);
  await press(picture.root, "Step forward");
  await shows(picture.sentence, /^16 threads read/);
  await press(picture.root, "Step back");
  await deselect.click();
  await eventually(async () => assert.ok((await picture.pixels()) === opening));
  assert.ok(await deselect.isHidden());
});

test("after Edit, Reset and Undo, the picture and the output are of the code or say not", async () => {
  const picture = await Picture.find(await visit("lessons/01-loop-to-kernel/"), editable);
  const { root } = picture;
  const [output, warning] = [root.locator(".ww-printed"), root.locator(".ww-staleness")];
  const original = await output.innerText();
  await press(root, "Edit");
  await retype(root, partOf(picture).body.replace("out[i] =", "out[i] = 700 +"));
  await shows(warning, /code has changed/);
  await press(root, "Run");
  await picture.draws(/716/);
  assert.ok(await warning.isHidden());
  const mine = await output.innerText();
  assert.notEqual(mine, original);

  await press(root, "Reset");
  await eventually(async () => assert.equal(await output.innerText(), original));
  await press(root, "Undo");
  await picture.draws(/716/);
  assert.equal(await output.innerText(), mine);
  assert.ok(await warning.isHidden());
});

test("a slider runs the program again, by mouse and by touch", async () => {
  for (const device of [{}, PHONE]) {
    const picture = await Picture.find(
      await visit(HIERARCHY, device),
      (options) => options.sliders?.[0].max,
    );
    const { max, label } = picture.spec.options.sliders[0];
    const slider = picture.root.getByRole("slider", { name: label });
    const position = { x: (await slider.boundingBox()).width - 8, y: 14 };
    await picture.changedBy(() =>
      device.hasTouch ? slider.tap({ position }) : slider.click({ position }),
    );
    assert.equal(await slider.inputValue(), String(max));
  }
});

test("with reduced motion, nothing plays by itself and a step is a single frame", async () => {
  const page = await visit("", { reducedMotion: "reduce" });
  const picture = await Picture.find(page, (options) => options.autoplay);
  await picture.scrubber.fill("1");
  await picture.atRest();
  await page.evaluate(() => asked.splice(0));
  await picture.changedBy(() => press(picture.root, "Step forward"));
  await picture.atRest();
  assert.equal(await requests(page), 1);
});

test("the home page's figure plays until it leaves the screen", async () => {
  const page = await visit("");
  const picture = await Picture.find(page, (options) => options.autoplay);
  await picture.root.getByRole("button", { name: "Pause" }).waitFor();
  await page.keyboard.press("End");
  await picture.atRest();
  await picture.root.scrollIntoViewIfNeeded();
  await picture.root.getByRole("button", { name: "Pause" }).waitFor();
});

test("a page loads the module once, figures when seen, and the editor on Edit", async () => {
  const fetched = [];
  const prepare = (page) => page.context().on("request", (request) => fetched.push(request.url()));
  const count = (pattern) => fetched.filter((url) => pattern.test(url)).length;
  const page = await visit(HIERARCHY, { prepare });
  const picture = await Picture.find(page, editable);
  const last = page.locator("warpwalk-figure").last();
  assert.equal(await last.getAttribute("data-state"), "still");
  assert.equal(count(/\/editor-/), 0);
  await press(picture.root, "Edit");
  await picture.root.locator(".cm-editor").waitFor();
  assert.equal(count(/\/editor-.*\.js$/), 1);
  await new Picture(last).ready();
  assert.deepEqual([count(/\/warpwalk-\w+\.wasm$/), simulators(page).length], [1, 1]);
});

test("a module that did not arrive is asked for again", async () => {
  const prepare = (page) => page.route("**/*.wasm", (route) => route.fulfill({ body: "cut off" }));
  const page = await visit(HIERARCHY, { prepare });
  const root = page.locator("warpwalk-figure").first();
  await root.scrollIntoViewIfNeeded();
  await shows(root.locator(".ww-message"), /could not be downloaded/);
  await page.unroute("**/*.wasm");
  await press(root, "Try again");
  await new Picture(root).ready();
});

test("the canvas follows the theme", async () => {
  const page = await visit(HIERARCHY);
  const picture = await Picture.find(page);
  await picture.changedBy(() =>
    page.evaluate(() => document.body.setAttribute("data-md-color-scheme", "slate")),
  );
  assert.deepEqual(await accessibilityViolations(page, "warpwalk-figure"), []);
});

test("an edit changes the picture, a typo is pointed at, and both reach the playground", async () => {
  const page = await visit(HIERARCHY);
  const picture = await Picture.find(page, editable);
  const { root } = picture;
  const { body, firstLine } = partOf(picture);
  await press(root, "Edit");

  await retype(root, body.replace("threadIdx", "threadIdz"));
  await press(root, "Run");
  const line = firstLine + body.split("\n").findIndex((text) => text.includes("threadIdx"));
  const finding = root.locator('[data-kind="compile-error"]');
  await shows(finding, new RegExp(`\\.cu:${line}\\b`));
  assert.match(await aboveCaret(finding), /^threadIdz/);
  assert.match(await editorText(root), /threadIdz/);
  assert.deepEqual(await accessibilityViolations(page, "warpwalk-figure"), []);

  await retype(root, body.replace("{", "{\n  if (blockIdx.x == 1) return;"));
  await picture.changedBy(() => page.keyboard.press("ControlOrMeta+Enter"));
  assert.equal(await finding.count(), 0);

  await root.getByRole("link", { name: "Playground" }).click();
  await page.waitForURL(/playground/);
  const opened = await playground(page);
  await shows(opened.root.locator(".ww-editors"), /if \(blockIdx\.x == 1\) return;/);
});

test("an edit survives a reload, gives way to the original, and outlives its sample", async () => {
  const page = await visit(HIERARCHY);
  const picture = await Picture.find(page, editable);
  const { root } = picture;
  const original = await picture.text();
  await press(root, "Edit");
  await retype(root, partOf(picture).body.replace("out[i]", "out[n - 1 - i]"));
  await picture.changedBy(() => press(root, "Run"));
  const edited = await picture.text();
  assert.notEqual(edited, original);

  await page.reload();
  await picture.ready();
  assert.equal(await picture.text(), edited);
  await shows(root.locator(".ww-code-bar"), /Your version/);
  await picture.changedBy(() => press(root, "Reset"));
  assert.equal(await picture.text(), original);
  await press(root, "Undo");

  await page.route(page.url(), async (route) => {
    const html = await (await route.fetch()).text();
    const body = html.replaceAll("// [kernel]\\n", "$&// A later release.\\n");
    await route.fulfill({ body, contentType: "text/html" });
  });
  await page.reload();
  await picture.ready();
  assert.equal(await picture.text(), original);
  await shows(root.locator(".ww-notices"), /changed this code since you edited it/);
  await page.goto(new URL("../../playground/", page.url()).href);
  const opened = await playground(page);
  await press(opened.root, "Open");
  await opened.root.getByRole("button", { name: new RegExp(`^${picture.spec.title}`) }).click();
  await shows(opened.root.locator(".ww-editors"), /out\[n - 1 - i\]/);
});

test("an endless loop can be stopped, and a crashed worker is replaced", async () => {
  const page = await visit(HIERARCHY);
  const picture = await Picture.find(page, editable);
  const { root } = picture;
  const { body } = partOf(picture);
  await press(root, "Edit");
  await retype(root, body.replace("{", "{\n  for (unsigned spin = 0; ; ++spin) {}"));
  await press(root, "Run");
  await press(root, "Stop");
  await picture.ready();

  await page.mouse.move(0, 0);
  await picture.atRest();
  await simulators(page)[0].evaluate(() => {
    JSON.parse = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await retype(root, `${body} // mine`);
  await press(root, "Run");
  await shows(root.locator(".ww-message"), /simulator failed.*text is safe/);
  await picture.changedBy(() => press(root, "Try again"));
  assert.match(await editorText(root), /\/\/ mine/);
});
