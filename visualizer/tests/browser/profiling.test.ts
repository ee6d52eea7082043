// Asking which version is faster, in the playground and in a lesson.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  editorText,
  eventually,
  linkTo,
  Picture,
  playground,
  press,
  retype,
  shows,
  useSite,
} from "./driving.ts";
import { accessibilityViolations, PHONE } from "./support.ts";

const visit = useSite();

const doubling = (size, index) => `#include <stdio.h>
#define SIDE ${size}
__global__ void twice(float* x) {
  int a = blockIdx.x * 32 + threadIdx.x, b = blockIdx.y * 8 + threadIdx.y;
  x[${index}] *= 2;
}
int main() {
  float* x;
  cudaMalloc(&x, sizeof(float) * SIDE * SIDE);
  cudaMemset(x, 0, sizeof(float) * SIDE * SIDE);
  twice<<<dim3(SIDE / 32, SIDE / 8), dim3(32, 8)>>>(x);
  cudaFree(x);
  puts("doubled");
}
`;
const DOWN_A_COLUMN = "a * SIDE + b";
const ALONG_A_ROW = "b * SIDE + a";

test("a long run gives way to its profile, which is pinned and compared with an edit", async () => {
  const page = await visit(await linkTo(doubling(16384, DOWN_A_COLUMN)));
  await page.getByRole("button", { name: /^Profile it instead/ }).click();
  const { root, picture, output, tab } = await playground(page);
  await shows(picture.sentence, /twice takes an estimated .* on an H100/);
  await shows(root.locator(".ww-verdict"), /Not checked/);
  assert.equal(await output.innerText(), "");
  await shows(root.locator("[data-costly]").first(), /\S/);
  await shows(root.locator("[data-costly].ww-lit"), /\*= 2/);
  await tab("Findings");
  assert.match(await root.locator(".ww-findings").getAttribute("data-empty"), /run it in full/);

  await press(root, "Pin, to compare");
  await shows(root.locator(".ww-profile-bar"), /Now change the program/);
  await retype(root, doubling(16384, ALONG_A_ROW));
  await press(root, "Run");
  await shows(picture.sentence, /now [\d.]+ times as fast.*pinned run/);
  assert.deepEqual(await accessibilityViolations(page, "warpwalk-playground"), []);
  await press(root, "Unpin");
  await shows(picture.sentence, /twice takes an estimated/);

  await picture.canvas.press("ArrowDown");
  await shows(picture.sentence, /estimated \d+ registers/);
  await tab("Roofline");
  await picture.draws(/estimated: [\d.]+ TFLOP/);
  await tab("Occupancy");
  await shows(picture.sentence, /1,048,576 blocks.* waves on the 132 SMs/);
});

test("a small launch says so, and grows in one click that can be undone", async () => {
  const link = await linkTo(doubling(32, ALONG_A_ROW), { view: "profile" });
  const { root, picture, output, notices } = await playground(await visit(link, PHONE));
  await shows(picture.sentence, /too small to profile/);
  await shows(output, /doubled/);
  await press(root, "Try a larger size");
  await shows(notices, /SIDE = [\d,]+, which is large enough/);
  await shows(picture.sentence, /takes an estimated/);
  assert.match(await editorText(root), /#define SIDE \d{4}/);
  await press(notices, "Undo");
  await shows(picture.sentence, /too small to profile/);
  assert.match(await editorText(root), /#define SIDE 32\n/);
});

test("a kernel alone keeps its larger size through an edit", async () => {
  const kernel = (factor) => `__global__ void scale(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] *= ${factor};
}`;
  const { root, picture, tab } = await playground(await visit(await linkTo(kernel(2))));
  await tab("Profile");
  await press(root, "Try a larger size");
  await shows(picture.sentence, /scale takes an estimated/);
  await press(root, "Pin, to compare");
  await retype(root, kernel(3));
  await press(root, "Run");
  await shows(picture.sentence, /now about as fast/);
});

test("a lesson's profile has the measurement beside it, until the code is changed", async () => {
  const page = await visit("lessons/10-timing/");
  const figure = await Picture.find(page, ({ view }) => view === "profile");
  await figure.draws(/estimated, for an H100 measured: \d/);
  await shows(figure.root.locator("[data-costly]").first(), /\S/);
  await press(figure.root, "Edit");
  await figure.root.getByRole("textbox", { name: "Code" }).pressSequentially(" ");
  await press(figure.root, "Run");
  await eventually(async () => assert.doesNotMatch(await figure.text(), /measured/));
});
