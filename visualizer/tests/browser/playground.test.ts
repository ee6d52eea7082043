// Running and debugging programs in the playground.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  aboveCaret,
  drop,
  editorText,
  eventually,
  linkTo,
  playground,
  press,
  retype,
  shows,
  useSite,
} from "./driving.ts";
import { accessibilityViolations, PHONE } from "./support.ts";

const visit = useSite();
const open = async (path = "playground/", device = {}) => playground(await visit(path, device));

const REVERSE = `#include <cstdio>
__global__ void reverse(int* out) {
  __shared__ int staged[64];
  int mine = threadIdx.x;
  staged[mine] = 1000 * blockIdx.x + mine;
  __syncthreads();
  int theirs = staged[63 - mine];
  out[blockIdx.x * 64 + mine] = theirs;
}
int main() {
  int *out, first;
  cudaMalloc(&out, 128 * sizeof(int));
  reverse<<<2, 64>>>(out);
  cudaMemcpy(&first, out, sizeof first, cudaMemcpyDeviceToHost);
  printf("first %d\\n", first);
  cudaFree(out);
}`;

test("the first visit runs a program, with counters beside its lines", async () => {
  const { page, root, output, picture } = await open();
  await shows(output, /^0 1 4 9 .* 361/);
  await picture.draws(/out/);
  const counted = root.locator(".cm-line[data-note]", { hasText: "out[i] =" });
  assert.match(await counted.getAttribute("data-note"), /sector/);
  assert.deepEqual(await accessibilityViolations(page, "warpwalk-playground"), []);
});

test("pointing, clicking and tapping at a cell explain its thread's index", async () => {
  for (const device of [{}, PHONE]) {
    const { page, picture } = await open("playground/", device);
    await picture.scrubber.press("End");
    await picture.atRest();
    const { x, y } = (await picture.labels()).findLast(({ text }) => text === "13");
    const position = { x, y };
    if (device.hasTouch) await picture.canvas.tap({ position });
    else await picture.canvas.hover({ position });
    await picture.draws(/1 +\* +8 +\+ +5/);
    if (!device.hasTouch) await picture.canvas.click({ position });
    await page.mouse.move(0, 0);
    await picture.atRest();
    await picture.draws(/1 +\* +8 +\+ +5/);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
});

test("every view draws, and the selection goes along", async () => {
  const { root, picture, tab } = await open(await linkTo(REVERSE, { view: "index" }));
  await tab("Debugger");
  const thread = root.getByRole("textbox", { name: "Thread" });
  await thread.fill("37");
  await thread.press("Enter");
  const views = await root.getByRole("tablist", { name: "Views" }).getByRole("tab").all();
  assert.ok(views.length >= 7);
  const seen = new Set();
  for (const view of [...views.slice(1), views[0]]) {
    await view.click();
    await eventually(async () => assert.equal(await view.getAttribute("aria-selected"), "true"));
    await picture.atRest();
    seen.add(await picture.text());
  }
  assert.equal(seen.size, views.length);
  assert.equal(await thread.inputValue(), "37");
});

test("the launch and an array's shape can be chosen", async () => {
  const twice = REVERSE.replace("reverse<<<2, 64>>>(out);", "$& reverse<<<1, 64>>>(out);");
  const { root, picture } = await open(
    await linkTo(twice, { view: "index", select: { cell: "out[3]" } }),
  );
  await press(root, "More");
  for (const name of [/shape.*out|out.*shape/i, /launch/i]) {
    await picture.changedBy(() => root.getByRole("combobox", { name }).selectOption({ index: 1 }));
  }
});

test("the debugger steps both ways and stops where a condition holds", async () => {
  const { page, root, tab } = await open(await linkTo(REVERSE, { view: "index", time: "start" }));
  const lit = root.locator(".cm-line.ww-lit").first();
  const variables = root.locator(".ww-variables");
  await tab("Debugger");
  await press(root, "Next line");
  await shows(lit, /int mine/);
  await press(root, "Next barrier");
  await shows(lit, /__syncthreads/);
  await press(root, "Previous line");
  await shows(lit, /staged\[mine\] =/);

  await root.locator(".ww-breakpoint-gutter .cm-gutterElement").nth(6).click();
  await root
    .getByRole("textbox", { name: "Condition at line 7" })
    .fill("blockIdx.x == 1 && mine == 40");
  await press(root, "Next breakpoint");
  await shows(variables, /mine\s+40\s+theirs\s+1023/);
  await shows(lit, /int theirs/);
  assert.equal(await root.getByRole("textbox", { name: "Block" }).inputValue(), "1");
  assert.deepEqual(await accessibilityViolations(page, "warpwalk-playground"), []);
});

test("the cursor takes the picture to its line, until the text is changed", async () => {
  const { page, root, picture } = await open(
    await linkTo(REVERSE, { view: "index", time: "start" }),
  );
  const lit = root.locator(".cm-line.ww-lit").first();
  await root.locator(".cm-line", { hasText: "int theirs" }).click();
  await shows(lit, /int theirs/);
  await shows(picture.sentence, /reads staged/);
  await page.keyboard.press("ArrowDown");
  await shows(lit, /= theirs/);
  const time = await picture.time();
  await page.keyboard.press("Enter");
  await shows(root.locator(".ww-verdict"), /press Run/);
  await root.locator(".cm-line", { hasText: "int mine" }).click();
  await picture.atRest();
  assert.equal(await picture.time(), time);
});

test("a finding is marked in the gutter and leads to its moment", async () => {
  const racy = REVERSE.replace("__syncthreads();", "");
  const { page, root, picture } = await open(await linkTo(racy, { view: "index" }));
  await root.locator(".cm-lint-marker-error").first().waitFor();
  await press(root.locator('[data-kind="race"]').first(), "Show me");
  await picture.draws(/schedule/i);
  assert.deepEqual(await accessibilityViolations(page, "warpwalk-playground"), []);
});

test("a caret stands under its character after Chinese ones and an emoji", async () => {
  const source = 'int main() { const char* s = "线程块😀"; return typo; }';
  const { root } = await open(await linkTo(source));
  assert.match(await aboveCaret(root.locator(".ww-finding")), /^typo/);
  assert.equal(await root.locator(".cm-lintRange").innerText(), "typo");
});

test("arguments, macros, input and the seed reach the program, and stay text", async () => {
  const source = `#include <cstdio>
__global__ void greet() { printf("%d", blockIdx.x); }
int main(int argc, char** argv) {
  int read = 0;
  scanf("%d", &read);
  printf("%s %d %d ", argv[argc - 1], N, read);
  greet<<<9, 1>>>();
  cudaDeviceSynchronize();
}`;
  const { page, root, output } = await open(await linkTo(source, {}, { defines: { N: "1" } }));
  await root.getByRole("textbox", { name: "Arguments" }).fill("'<img src=x onerror=alert(1)>'");
  await page.keyboard.press("Enter");
  await shows(output, /^<img src=x onerror=alert\(1\)> 1 0 012345678$/);
  await press(root, "Settings");
  await root.getByLabel("Macros").fill("-DN=5");
  await root.getByLabel("Standard input").fill("42");
  await root.getByLabel("Schedule seed").fill("7");
  await press(root, "Save and run");
  await shows(output, /> 5 42 (?!012345678)\d{9}$/);
  assert.equal(await root.locator("img[src=x]").count(), 0);
});

test("Stop keeps the output so far, and the next program runs", async () => {
  const { root, output } = await open();
  await retype(
    root,
    '#include <cstdio>\nint main() { puts("begun"); for (unsigned n = 0; ; ++n) {} }',
  );
  await press(root, "Run");
  await shows(output, /begun/);
  await press(root.locator(".ww-toolbar"), "Stop");
  await shows(root.locator(".ww-verdict"), /Stopped/);
  assert.match(await output.textContent(), /begun/);
  await retype(root, REVERSE);
  await press(root, "Run");
  await shows(output, /first 63/);
});

test("files are dropped, added, renamed and removed", async () => {
  const { root, output, notices, tab } = await open();
  const main = Buffer.concat([
    Buffer.from('#include <cstdio>\n#include "n.h"\nint main() { printf("%d", N); } // '),
    Buffer.from("cfdfb3cc", "hex"),
  ]);
  await drop(root, {
    "作业.cu.txt": [...main],
    "a.h": [127, 69, 76, 70, 0, 0],
    "more.zip": [80, 75],
    "notes.txt": [104, 105],
  });
  await shows(notices, /作业.cu.txt was read as gb18030. a.h was not opened: it is not text/);
  await shows(notices, /unpack it first. notes.txt is not compiled/);
  assert.match(await editorText(root), /线程/);

  await press(root, "Add a file");
  await root.getByRole("textbox", { name: "Name" }).fill("wrong.h");
  await press(root, "Save");
  await retype(root, "#define N 77");
  await press(root, "Rename or remove this file");
  await root.getByRole("textbox", { name: "Name" }).fill("n.h");
  await press(root, "Save");
  await press(root, "Rename or remove this file");
  await press(root, "Remove");
  await press(notices, "Undo");
  await tab("作业.cu");
  await press(root, "Run");
  await shows(output, /^77$/);
});
