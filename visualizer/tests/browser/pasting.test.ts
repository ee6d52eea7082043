// Other people's code in the playground: a kernel alone, a long run, and other schedules.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import {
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

async function open(path = "playground/", device = {}) {
  const opened = await playground(await visit(path, device));
  const { root } = opened;
  return {
    ...opened,
    bar: root.locator(".ww-harness"),
    verdict: root.locator(".ww-verdict"),
    args: root.getByRole("textbox", { name: "Arguments" }),
    slider: (name) => root.getByRole("slider", { name, exact: true }),
  };
}

const UNGUARDED = `__global__ void scale(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  x[i] *= 2;
}
`;
const COPY = `__global__ void copy(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i];
}
`;

const isAt = (slider, value) =>
  eventually(async () => assert.equal(await slider.getAttribute("aria-valuetext"), value));

test("a pasted kernel opens on a case that goes wrong, and a whole program has no bar", async () => {
  for (const device of [{ colorScheme: "dark" }, PHONE]) {
    const { page, root, picture, bar, verdict } = await open("playground/", device);
    assert.equal(await bar.isVisible(), false);
    assert.equal(await root.getByRole("button", { name: "Try other schedules" }).count(), 0);
    await retype(root, UNGUARDED);
    await press(root, "Run");
    await shows(verdict, /1 problem/);
    await shows(bar, /A main was written for you. scale was tried.* n = \d/);
    await shows(picture.sentence, /Line 3: .* past the end of x/);
    assert.equal(await root.getByRole("tablist", { name: "Files" }).getByRole("tab").count(), 1);
    assert.deepEqual(await accessibilityViolations(page, "warpwalk-playground"), []);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
});

test("a slider keeps the focus, and its place outlives a reload and travels in a link", async () => {
  const first = await open(await linkTo(UNGUARDED, {}, { args: ["--n=31", "--block=32"] }));
  await shows(first.verdict, /1 problem/);
  await first.slider("n").press("ArrowRight");
  await shows(first.verdict, /No problems/);
  assert.ok(await first.slider("n").evaluate((input) => input === document.activeElement));
  assert.match(await first.args.inputValue(), /--n=32/);
  await first.page.reload();
  await isAt(first.slider("n"), "32");

  await press(first.root, "Share");
  const link = await first.root.getByRole("textbox", { name: "Link" }).inputValue();
  const second = await open(link.slice(link.indexOf("playground/")));
  await isAt(second.slider("n"), "32");
  await shows(second.verdict, /No problems/);
  await press(second.bar, "Show that case");
  await shows(second.verdict, /1 problem/);
  assert.equal(await second.args.inputValue(), "");
});

test("one of several kernels is chosen, and stays chosen", async () => {
  const { page, bar, verdict } = await open(await linkTo(COPY + UNGUARDED));
  await shows(bar, /scale was tried/);
  await bar.getByRole("combobox", { name: "Function" }).selectOption("copy");
  await shows(verdict, /No problems/);
  await page.reload();
  await shows(bar, /copy had no problem.* But scale goes wrong/);
});

test("sizes that were chosen for one text do not hide the mistake of the next", async () => {
  const { root, verdict } = await open(await linkTo(COPY, {}, { args: ["--n=32", "--block=32"] }));
  await shows(verdict, /No problems/);
  await retype(root, UNGUARDED);
  await press(root, "Run");
  await shows(verdict, /1 problem/);
});

test("the form writes a comment, which keeps the breakpoints and can be undone", async () => {
  const breakpoints = [{ line: 3 }];
  const { page, root, bar, verdict, tab } = await open(await linkTo(COPY, { breakpoints }));
  await press(bar, "Assumptions");
  const length = root.getByRole("dialog").getByLabel("Length of out");
  assert.equal(await length.inputValue(), "n");
  assert.deepEqual(await accessibilityViolations(page, "dialog"), []);
  await length.fill("n; 1");
  await length.press("Enter");
  await shows(root.getByRole("alert"), /cannot be used/);
  await length.fill("n - 1");
  await length.press("Enter");
  await shows(verdict, /1 problem/);
  assert.match(await editorText(root), /^\/\/ harness: out has n - 1 elements/);
  assert.ok(await page.evaluate(() => document.activeElement?.closest(".cm-editor") !== null));
  await tab("Debugger");
  await root.getByRole("textbox", { name: "Condition at line 4" }).waitFor();
  await root.getByRole("textbox", { name: "Code" }).press("ControlOrMeta+z");
  await press(root, "Run");
  await shows(verdict, /No problems/);
});

test("the form asks for what cannot be guessed", async () => {
  const { root, bar, verdict } = await open(
    await linkTo(COPY.replace("int n", "int n, float** spare")),
  );
  await shows(verdict, /Did not run/);
  await press(bar, "Fill in what it lacks");
  await root.getByRole("dialog").waitFor();
  await root.page().keyboard.type("nullptr");
  await root.page().keyboard.press("Enter");
  await shows(verdict, /No problems/);
});

test("the host program is there to read, and then to keep", async () => {
  const { root, bar, verdict, notices, output } = await open(
    await linkTo(COPY, {}, { args: ["--n=5"] }),
  );
  const printed = await output.innerText();
  await press(bar, "Assumptions");
  await press(root, "Show the host program");
  await shows(root.getByRole("textbox", { name: "Code" }), /int main/);
  await root.page().keyboard.type("typed");
  assert.doesNotMatch(await editorText(root), /typed/);
  assert.ok(await root.getByRole("button", { name: "Rename or remove this file" }).isDisabled());

  await press(root, "Make it my own");
  await bar.waitFor({ state: "hidden" });
  await shows(verdict, /No problems/);
  assert.equal(await output.innerText(), printed);
  assert.equal(await root.getByRole("tablist", { name: "Files" }).getByRole("tab").count(), 1);
  await press(notices, "Undo");
  await shows(bar, /copy had no problem/);
  assert.doesNotMatch(await editorText(root), /int main/);
});

test("a breakpoint in a kernel alone stops its thread", async () => {
  const breakpoints = [{ line: 3, condition: "i == 70" }];
  const { root } = await open(
    await linkTo(COPY, { breakpoints }, { args: ["--n=90", "--block=32"] }),
  );
  await press(root, "Next breakpoint");
  await shows(root.locator(".ww-variables"), /\bi\s+70\b/);
});

test("a kernel that was pasted and never run downloads as a program that nvcc builds", async (context) => {
  const { page, root } = await open();
  await retype(root, COPY);
  const [download] = await Promise.all([page.waitForEvent("download"), press(root, "Download")]);
  const folder = mkdtempSync(join(tmpdir(), "warpwalk-kernel-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(await download.path())))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  const cwd = join(folder, "main");
  assert.ok(readFileSync(join(cwd, "main.cu"), "utf8").includes(COPY));
  const [build] = readFileSync(join(cwd, "BUILD.txt"), "utf8").match(/^ {4}.*/gm);
  execFileSync("sh", ["-c", build], { cwd, stdio: "pipe" });
});

test("the starters run, and one shows its wrong cells beside the right ones", async () => {
  const { root, picture, verdict, bar } = await open();
  await press(root, "Open");
  await root.getByRole("button", { name: /A kernel alone/ }).click();
  await shows(bar, /saxpy had no problem/);
  await shows(verdict, /No problems/);
  await press(root, "Open");
  await root.getByRole("button", { name: /A kernel and its reference/ }).click();
  await shows(picture.sentence, /out\[\d+\] is -?\d+, and should be -?\d+\. .*hread .* wrote it/);
  await picture.draws(/by the reference/);
});

test("a PyTorch extension has sliders for its tensor, and still runs as the learner's own", async () => {
  const { root, bar, verdict, slider } = await open(
    await linkTo(`#include <torch/extension.h>
${COPY}torch::Tensor clone(torch::Tensor x) {
  int n = x.size(0);
  auto y = torch::empty({n}, x.options());
  copy<<<(n + 31) / 32, 32>>>(x.data_ptr<float>(), y.data_ptr<float>(), n);
  return y;
}`),
  );
  await shows(bar, /clone had no problem/);
  await slider("n").press("Home");
  await press(bar, "Assumptions");
  assert.equal(await root.getByRole("dialog").getByLabel("x =").inputValue(), "float32[n]");
  await press(root, "Show the host program");
  await press(root, "Make it my own");
  await bar.waitFor({ state: "hidden" });
  await shows(verdict, /No problems/);
});

test("a library's launch opens on the host's calls, and its threads are marked as ours", async () => {
  const { root, picture, tab } = await open(
    await linkTo(`#include <thrust/device_vector.h>
#include <thrust/reduce.h>
int main() {
  thrust::device_vector<int> ones(40, 1);
  printf("%d\\n", thrust::reduce(ones.begin(), ones.end()));
}`),
  );
  await picture.draws(/allocate scratch.*thrust::reduce/);
  assert.equal(await root.locator(".ww-caveat").isVisible(), false);
  await tab("Indices");
  await shows(root.locator(".ww-caveat"), /simulator's own kernel/);
});

const printing = (statement) => `#include <cstdio>
__managed__ int total;
__global__ void k() { ${statement} }
int main() { k<<<8, 1>>>(); cudaDeviceSynchronize(); printf("%d\\n", total); }`;

test("other schedules lead to one that prints something else, and back", async () => {
  const { root, output, notices, tab } = await open(
    await linkTo(printing("atomicExch(&total, blockIdx.x);")),
  );
  await shows(output, /^7/);
  await tab("Findings");
  await press(root, "Try other schedules");
  await shows(output, /^[0-6]/);
  await shows(notices, /chedule \d+/);
  await press(notices, "Back to schedule 0");
  await shows(output, /^7/);

  await retype(root, printing("atomicAdd(&total, blockIdx.x);"));
  await tab("Findings");
  await press(root, "Try other schedules");
  await shows(notices, /same/);
  assert.equal(await notices.getByRole("button", { name: /^Back/ }).count(), 0);
});

test("a long run says how long, and leads to its size", async () => {
  const { root, verdict } = await open();
  await retype(
    root,
    `__global__ void spin(int n) { for (int i = 0; i < 100; i++) n += i; }
#define N (1 << 30)
int main() { spin<<<N / 256, 256>>>(0); cudaDeviceSynchronize(); }`,
  );
  await press(root, "Run");
  const progress = root.locator(".ww-progress");
  await shows(progress, /Running spin: block [\d,]+ of 4,194,304[\s\S]*bout \d+ (s|min)/);
  await shows(progress, /lower N on line 2/);
  await press(progress, "Go to it");
  assert.match(
    await root
      .page()
      .evaluate(() => getSelection().anchorNode.parentElement.closest(".cm-line").textContent),
    /#define N/,
  );
  await press(progress, "Stop");
  await shows(verdict, /Stopped/);
});
