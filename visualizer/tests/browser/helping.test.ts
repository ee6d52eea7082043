// The editor's help, as a typist meets it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { editorText, eventually, linkTo, playground, press, shows, useSite } from "./driving.ts";
import { accessibilityViolations } from "./support.ts";

const visit = useSite();

const lastLine = async (root) => (await root.locator(".cm-line").last().textContent()).trim();
const offers = (root, name) => root.getByRole("option", { name }).first().waitFor();

test("names are completed and described, and errors marked, while a program runs", async () => {
  const { page, root } = await playground(await visit(await linkTo("int main() {}")));
  const { keyboard } = page;
  await root.getByRole("textbox", { name: "Code" }).press("ControlOrMeta+a");
  await keyboard.insertText("int main() { for (volatile unsigned n = 0; ; ++n) {} }\n");
  await press(root, "Run");
  await root.getByRole("textbox", { name: "Code" }).focus();

  await keyboard.insertText("__global__ void k(float* values) {\n");
  await keyboard.type("auto i = thr");
  await offers(root, /^threadIdx/);
  await keyboard.type("ea");
  await page.waitForTimeout(100); // CodeMirror lets no key choose from a list that has just opened.
  await keyboard.press("Tab");
  await keyboard.type(".");
  await offers(root, /^y/);
  await keyboard.type("x;");
  assert.equal(await lastLine(root), "auto i = threadIdx.x;");

  await keyboard.type(" val");
  await offers(root, /^values/);
  assert.deepEqual(await accessibilityViolations(page, ".ww-editors"), []);
  await keyboard.press("Enter");
  assert.match(await editorText(root), /x; val\n/, "Enter takes no name that was not chosen");
  await keyboard.insertText("= 1; }");
  const mistake = root.locator(".cm-lintRange-error");
  await shows(mistake, /^val$/);
  await mistake.hover();
  await shows(root.locator(".cm-tooltip-hover"), /val.* is not declared/);

  await root.getByText("threadIdx", { exact: true }).hover();
  await shows(root.locator(".cm-tooltip-hover"), /uint3 threadIdx\s+This thread's place/);
  const link = root.getByRole("link", { name: "Open the lesson" });
  assert.match(await link.getAttribute("href"), /\/some\/course\/lessons\/02-/);
  assert.equal(await root.locator(".ww-picture").getAttribute("data-state"), "running");
});

test("an exercise helps too, and leaves an input method alone", async () => {
  const page = await visit("lessons/02-grids-blocks-threads/");
  const root = page.locator("warpwalk-exercise").first();
  await root.scrollIntoViewIfNeeded();
  await root.getByRole("textbox", { name: "Code" }).press("ControlOrMeta+a");
  await page.keyboard.insertText("void f(const float* x) { auto y = *x; }\nchar z = y");
  await shows(root.locator(".cm-lintRange-error"), /^y$/);
  await page.keyboard.press("ControlOrMeta+Home");
  for (const _ of "void f(const float* x) { auto ") await page.keyboard.press("ArrowRight");
  await page.keyboard.press("F1");
  await shows(root.locator(".cm-tooltip-hover"), /^float y$/);

  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(" + ");
  const input = await page.context().newCDPSession(page);
  const compose = (text) =>
    input.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  for (const text of ["c", "cu", "cud"]) await compose(text);
  await page.waitForTimeout(1000);
  assert.equal(await root.getByRole("listbox").count(), 0);
  await input.send("Input.insertText", { text: "粗" });
  await eventually(async () => assert.equal(await lastLine(root), "char z = y + 粗"));
});

test("each built-in's link leads to a section of a lesson", () => {
  const table = readFileSync("visualizer/src/lang/assist/built_ins.cpp", "utf8");
  const links = [...table.matchAll(/"([\w-]+)\/#([\w-]+)"/g)];
  assert.equal(links.length, table.match(/text::Id\(/g).length);
  for (const [link, lesson, section] of links) {
    const page = join(process.env.WARPWALK_SITE ?? "site", "lessons", lesson, "index.html");
    assert.ok(readFileSync(page, "utf8").includes(`id="${section}"`), link);
  }
});
