// Nothing in the playground looks current when it is not, and its debugger reaches the whole run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, linkTo, playground, press, retype, shows, useSite } from "./driving.ts";
import { accessibilityViolations } from "./support.ts";

const visit = useSite();
const open = async (path = "playground/") => playground(await visit(path));

const COUNT = `#include <cstdio>
#include <cstdlib>
__global__ void fill(int* x) {
  int mine = 100 * blockIdx.x + threadIdx.x;
  x[blockIdx.x * blockDim.x + threadIdx.x] = mine;
}
int main(int argc, char** argv) {
  int n = argc > 1 ? atoi(argv[1]) : 64, *x;
  cudaMalloc(&x, 20 * n * sizeof(int));
  fill<<<20, n>>>(x);
  cudaFree(x);
  printf("%d threads\\n", n);
}`;

async function breakAt(root, line) {
  await root.getByRole("spinbutton", { name: "Break at line" }).fill(String(line));
  await press(root, "Add");
}

async function shared(root) {
  await press(root, "Share");
  const url = await root.getByRole("textbox", { name: "Link" }).inputValue();
  return open(`playground/${new URL(url).hash}`);
}

test("straight after a run, breakpoints are met on the host and in the kernel", async () => {
  const { page, root, tab, picture } = await open();
  const [lit, variables] = [root.locator(".ww-lit").first(), root.locator(".ww-variables")];
  await tab("Debugger");
  for (const line of [5, 19, 25]) await breakAt(root, line);
  await press(root, "Next breakpoint");
  await shows(lit, /cudaMemcpyHostToDevice/);
  await shows(picture.sentence, /The host has run line 19/);
  await shows(variables, /h_in\s+\{0, 1, 2, .*d_in\s+device memory/s);
  assert.deepEqual(await accessibilityViolations(page, "warpwalk-playground"), []);
  await press(root, "Next breakpoint");
  await shows(lit, /int i = blockIdx/);
  await press(root, "Next breakpoint");
  await shows(variables, /h_out\s+\{0, 1, 4, 9/);
});

test("breakpoints leave the variables in sight on a laptop", async () => {
  const page = await visit("playground/", { viewport: { width: 1280, height: 800 } });
  const { root, tab } = await playground(page);
  await tab("Debugger");
  for (const line of [7, 19, 25]) await breakAt(root, line);
  await press(root, "Next breakpoint");
  await shows(root.locator(".ww-variables"), /d_in/);
  const values = await root.locator(".ww-variables").boundingBox();
  const panel = await root.locator(".ww-debugger-panel").boundingBox();
  assert.ok(values.y + values.height <= panel.y + panel.height);
});

test("new arguments mark the run as old, and Share sends the picture that it shows", async () => {
  const { page, root, output, picture } = await open(await linkTo(COUNT));
  const [verdict, args] = [root.locator(".ww-verdict"), root.getByLabel("Arguments")];
  await shows(verdict, /No problems/);
  for (const text of ["'", "3"]) {
    await args.fill(text);
    await shows(verdict, /press Run/);
    await shows(picture.root, /The program has changed/);
    assert.equal(await root.locator("[data-note]").count(), 0);
    await args.fill("");
    await shows(verdict, /No problems/);
    await root.locator("[data-note]").waitFor();
  }
  await args.fill("3");
  assert.deepEqual(await accessibilityViolations(page, "warpwalk-playground"), []);
  const other = await shared(root);
  await shows(output, /^3 threads/);
  await picture.atRest();
  assert.equal(await other.picture.text(), await picture.text());
});

test("a step after an edit is a step of the new text", async () => {
  const { page, root, tab } = await open(await linkTo(COUNT));
  await tab("Debugger");
  await breakAt(root, 4);
  await root.getByRole("textbox", { name: "Code" }).press("ControlOrMeta+Home");
  await page.keyboard.press("Enter");
  await root.getByRole("textbox", { name: "Condition at line 5" }).fill("mine == 207");
  await breakAt(root, 5);
  await press(root, "Next breakpoint");
  await shows(root.locator(".ww-lit").first(), /int mine/);
  await shows(root.locator(".ww-variables"), /mine\s+207/);
});

test("a block and a thread can be typed faster than the answers come", async () => {
  const { page, root, tab } = await open(await linkTo(COUNT, { time: "end" }));
  const variables = root.locator(".ww-variables");
  await tab("Debugger");
  await shows(variables, /mine/);
  await root.getByRole("textbox", { name: "Block" }).fill("12");
  await page.keyboard.press("Tab");
  await page.keyboard.type("4");
  await shows(variables, /mine\s+12\d\d/);
  await page.keyboard.type("1\n");
  await shows(variables, /mine\s+1241/);
});

test("the second of two findings of a kind is the one that is shared and reloaded", async () => {
  const { page, root, picture } = await open(
    await linkTo(`__global__ void k(int* a, int* b) {
  a[threadIdx.x + 1] = 1;
  b[threadIdx.x + 2] = 2;
}
int main() {
  int *a, *b;
  cudaMalloc(&a, 32), cudaMalloc(&b, 32);
  k<<<1, 8>>>(a, b);
  cudaFree(a), cudaFree(b);
}`),
  );
  await press(root.locator('[data-kind="out-of-bounds"]').nth(1), "Show me");
  await shows(picture.sentence, /^Line 3/);
  await shows((await shared(root)).picture.sentence, /^Line 3/);
  await eventually(async () =>
    assert.match(await page.evaluate(() => Object.values(localStorage).join()), /bounds#2/),
  );
  await page.reload();
  await shows(picture.sentence, /^Line 3/);

  await retype(root, COUNT);
  await press(root, "Run");
  await shows(root.locator(".ww-verdict"), /No problems found/);
  await shows(picture.sentence, /x\[\d+\]/);
  assert.equal(await root.getByRole("tab", { name: "Finding", exact: true }).count(), 0);
});

test("times are labelled, a stopped kernel's output stays, and two channels keep order", async () => {
  const { root, output } = await open(
    await linkTo(`#include <cstdio>
#include <ctime>
int main() { long start = clock(); printf("%ld", clock() - start); }`),
  );
  const note = root.locator(".ww-time-note");
  await shows(note, /not measurements: a kernel's is an estimate/);

  await retype(
    root,
    `#include <cstdio>
int main() { for (int i = 0; i < 30000; ++i) printf("o"), fprintf(stderr, "e"); }`,
  );
  await press(root, "Run");
  await eventually(async () => assert.ok((await output.textContent()) === "oe".repeat(30_000)));
  assert.ok((await output.locator("span").count()) <= 1000);
  assert.equal(await note.isVisible(), false);

  await retype(
    root,
    `#include <cstdio>
__global__ void k(unsigned* n) { printf("begun"); for (;;) ++*n; }
int main() { unsigned* n; cudaMalloc(&n, 4); cudaMemset(n, 0, 4); k<<<1, 1>>>(n); cudaFree(n); }`,
  );
  await press(root, "Run");
  await shows(root.locator(".ww-progress"), /Running k/);
  await press(root.locator(".ww-toolbar"), "Stop");
  await shows(output, /^begun$/);
});

test("a program that cannot be run does not get the last one's verdict", async () => {
  const { root, picture, tab } = await open();
  await press(root, "Rename or remove this file");
  await root.getByRole("textbox", { name: "Name" }).fill("main.h");
  await press(root, "Save");
  await press(root, "Run");
  await shows(picture.root, /None of the files is a program/);
  await tab("Threads");
  await picture.atRest();
  await shows(root.locator(".ww-verdict"), /Did not run/);
  assert.equal(await root.locator("[data-note]").count(), 0);
});
