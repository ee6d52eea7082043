// Files of data in the playground, and those that a program writes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { drop, editorText, linkTo, playground, press, shows, useSite } from "./driving.ts";
import { accessibilityViolations } from "./support.ts";

const visit = useSite();

const INVERT = `__global__ void invert(const uchar3* in, uchar3* out, int width, int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  uchar3 pixel = in[y * width + x];
  out[y * width + x] = make_uchar3(255 - pixel.x, 255 - pixel.y, 255 - pixel.z);
}`;
const SUM = `#include <cstdio>
int main() {
  FILE* file = fopen("a.pgm", "rb");
  int sum = 0;
  for (int byte; file && (byte = fgetc(file)) != EOF;) sum += byte;
  printf("%d", sum);
}`;

/** A PNG of one colour. */
const png = (page, width, height) =>
  page.evaluate(
    async (size) => {
      const context = new OffscreenCanvas(...size).getContext("2d");
      context.fillStyle = "rgb(200 13 0)";
      context.fillRect(0, 0, ...size);
      return [...new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer())];
    },
    [width, height],
  );

async function saved(page, scope, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(scope, label)]);
  return readFileSync(await download.path());
}

test("a dropped picture goes through a kernel alone, and the result is shown and saved", async () => {
  const { page, root, notices } = await playground(await visit(await linkTo(INVERT)));
  await drop(root, { "cat.png": await png(page, 7, 3) });
  await shows(root.locator(".ww-data-pane"), /cat.ppm.*7 by 3 pixels/s);
  await shows(root.locator(".ww-harness"), /runs with in from cat.ppm/);
  const written = root.getByRole("group", { name: "Files that the program wrote" });
  await written.getByRole("img", { name: "out.ppm" }).waitFor();
  const expected = `P6\n7 3\n255\n${"\x37\xf2\xff".repeat(21)}`;
  assert.equal((await saved(page, written, "Save out.ppm")).toString("latin1"), expected);
  assert.equal((await saved(page, written, "Save as PNG")).toString("latin1", 1, 4), "PNG");
  assert.deepEqual(await accessibilityViolations(page, "warpwalk-playground"), []);

  await drop(root, { "cat.png": await png(page, 32_000, 525) });
  await shows(notices, /cat.png was not opened: it has 32000 by 525 pixels/);
  await shows(written, /7 by 3 pixels/);
  await press(notices, "Shrink it to 512 pixels, for quicker runs");
  await shows(written, /512 by 8 pixels/);
});

test("bytes arrive whole, and outlast a refused file, a reload and a link", async () => {
  const { page, root, output, notices, tab } = await playground(await visit(await linkTo(SUM)));
  const every = Array.from({ length: 256 }, (_, byte) => byte);
  await drop(root, { "a.pgm": every });
  await shows(output, /^32640$/);
  await drop(root, { "a.pgm": 80_000_001 });
  await shows(notices, /a.pgm was not opened: .* 80,000,000 bytes/);
  await drop(root, { "a.pgm": [13, 10, 200] });
  await shows(output, /^223$/);
  await press(notices, "Undo");

  await page.reload();
  await shows(output, /^32640$/);
  await tab("main.cu");
  assert.equal(await editorText(root), SUM);
  await press(root, "Share");
  const { hash } = new URL(await root.getByRole("textbox", { name: "Link" }).inputValue());
  const elsewhere = await playground(await visit(`playground/${hash}`));
  await shows(elsewhere.output, /^32640$/);
});
