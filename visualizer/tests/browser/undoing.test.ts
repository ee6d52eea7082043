// Whatever the playground takes away, of files, breakpoints, settings or drafts, can be had back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { editorText, linkTo, playground, press, retype, shows, useSite } from "./driving.ts";

const visit = useSite();

const FILES = {
  "mine.cu": '#include <cstdio>\n#include "kernel.cu"\nint main() { printf("%d", n()); }',
  "kernel.cu": '#include "n.h"\nint n() {\n  return N;\n}',
  "n.h": "#define N 77",
};

async function withFiles(options) {
  const opened = await playground(await visit("playground/", options));
  await press(opened.root, "Open");
  const chooser = opened.page.waitForEvent("filechooser");
  await press(opened.root, "From your computer");
  await (await chooser).setFiles(
    Object.entries(FILES).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );
  await shows(opened.output, /^77$/);
  return opened;
}

async function openEntry(root, name) {
  await press(root, "Open");
  await root.getByRole("button", { name }).first().click();
}

test("opened files and links stay under Open, and running them asks to keep storage", async () => {
  const count = () => {
    navigator.storage.persist = async () => ++globalThis.persisted;
    globalThis.persisted = 0;
  };
  const { page, root, output } = await withFiles({ prepare: (page) => page.addInitScript(count) });
  assert.equal(await page.evaluate(() => persisted), 0);
  for (const _ of [1, 2]) await press(root, "Run");
  assert.equal(await page.evaluate(() => persisted), 1);
  const link = await linkTo('#include <cstdio>\nint main() { puts("linked"); }');
  await page.goto(new URL(`../${link}`, page.url()).href);
  await shows(output, /linked/);
  await openEntry(root, "New");
  await openEntry(root, /^mine\.cu/);
  await shows(output, /^77$/);
  await press(root, "Open");
  await shows(root.locator("dialog"), /Safari does after a week/);
  await press(root, "Delete Linked");
  await page.keyboard.press("Escape");
  await press(root.locator(".ww-notices"), "Undo");
  await openEntry(root, /^Linked/);
  await shows(output, /linked/);
});

test("each removed file comes back, with its breakpoints, even from another program", async () => {
  const { root, output, notices, tab } = await withFiles();
  const condition = root.getByRole("textbox", { name: "Condition at line 3" });
  await tab("kernel.cu");
  await tab("Debugger");
  await root.getByRole("spinbutton", { name: "Break at line" }).fill("3");
  await press(root, "Add");
  await condition.fill("1 < 2");
  await press(root, "Remove the breakpoint at line 3");
  await press(notices, "Undo");
  for (const name of ["kernel.cu", "n.h"]) {
    await tab(name);
    await press(root, "Rename or remove this file");
    await press(root, "Remove");
  }
  await openEntry(root, "New");
  for (const name of ["kernel.cu", "n.h"]) {
    await press(notices.locator(".ww-notice", { hasText: name }), "Undo");
  }
  await tab("Debugger");
  assert.equal(await condition.inputValue(), "1 < 2");
  await press(root, "Run");
  await shows(root.locator(".ww-verdict"), /No problems/);
  assert.equal(await output.textContent(), "77");
});

test("settings that were closed unsaved can be reopened", async () => {
  const source = '#include <cstdio>\nint main() { printf("%d", TILE); }';
  const { page, root, output, notices } = await playground(await visit(await linkTo(source)));
  await press(root, "Settings");
  await root.getByLabel("Macros").fill("-D TILE=4");
  await page.keyboard.press("Escape");
  await press(notices, "Reopen");
  await press(root, "Save and run");
  await shows(output, /^4$/);
  assert.equal(await notices.innerText(), "");
});

test("a header that is added to a sample lies where the sample looks for it", async () => {
  const { root, tab } = await playground(await visit("playground/"));
  await openEntry(root, /^vector_add\.cu/);
  await root.getByRole("tab", { name: "common/common.h" }).waitFor();
  await press(root, "Add a file");
  await root.getByRole("textbox", { name: "Name" }).fill("helpers.cuh");
  await press(root, "Save");
  await retype(root, "const int kZero = 0;");
  await tab("vector-add/vector_add.cu");
  await retype(root, '#include "helpers.cuh"\nint main() { return kZero; }');
  await press(root, "Run");
  await shows(root.locator(".ww-verdict"), /No problems/);
  await tab("vector-add/helpers.cuh");
  assert.match(await editorText(root), /kZero = 0/);
});
