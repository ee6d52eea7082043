// The Data view in the playground: its pixels, and zooming by wheel, drag, pinch and keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, linkTo, playground, press, shows, useSite } from "./driving.ts";
import { accessibilityViolations } from "./support.ts";

const visit = useSite();

const GRADIENT = `__global__ void shade(uchar3* image, int width) {
  int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
  image[y * width + x] = make_uchar3(2 * x, 3 * y, 77);
}
int main() {
  uchar3* image;
  cudaMalloc(&image, 96 * 64 * sizeof(uchar3));
  shade<<<dim3(6, 4), dim3(16, 16)>>>(image, 96);
  cudaFree(image);
}`;

test("an image is drawn in its colours, and zooms and pans in every way", async () => {
  const { page, picture, tab } = await playground(
    await visit(await linkTo(GRADIENT), { hasTouch: true }),
  );
  const { canvas, sentence, root } = picture;
  await tab("Data");
  await root.getByRole("button", { name: "Zoom in" }).waitFor();
  assert.deepEqual(await accessibilityViolations(page, ".ww-picture"), []);

  const box = await canvas.boundingBox();
  const at = { x: box.x + 300, y: box.y + 150 };
  const inView = async () => {
    await page.mouse.move(0, 0);
    await picture.atRest();
    const numbers = /Rows (\d+) to (\d+) and columns (\d+) to (\d+)/.exec(
      await sentence.innerText(),
    );
    const [top, bottom, left, right] = numbers?.slice(1).map(Number) ?? [0, 63, 0, 95];
    return { top, left, rows: bottom - top + 1, columns: right - left + 1 };
  };

  const colour = await canvas.evaluate((it) => [
    ...it.getContext("2d").getImageData(300, 150, 1, 1).data,
  ]);
  await page.mouse.move(at.x, at.y);
  await shows(sentence, /row \d+, column \d+/);
  const [, row, column] = /row (\d+), column (\d+)/.exec(await sentence.innerText()).map(Number);
  assert.ok(
    Math.abs(colour[0] - 2 * column) <= 2 && Math.abs(colour[1] - 3 * row) <= 3,
    `${colour}`,
  );
  assert.equal(colour[2], 77);

  for (let turn = 0; turn < 5; turn++) await page.mouse.wheel(0, -160);
  await picture.draws(new RegExp(`x ${2 * column} y ${3 * row} z 77`));
  const close = await inView();

  await page.mouse.move(at.x, at.y);
  await page.mouse.down();
  await page.mouse.move(at.x - 3 * 68, at.y, { steps: 4 });
  await page.mouse.up();
  assert.equal((await inView()).left, close.left + 3);
  assert.ok(await root.getByRole("button", { name: "Deselect" }).isHidden(), "a drag is no click");

  await canvas.press("Shift+ArrowDown");
  await canvas.press("Shift+ArrowDown");
  assert.ok((await inView()).top > close.top);
  await canvas.press("0");
  assert.equal((await inView()).columns, 96);

  const touches = await page.context().newCDPSession(page);
  for (const [type, apart] of [
    ["touchStart", 30],
    ["touchMove", 60],
    ["touchMove", 120],
    ["touchEnd", 0],
  ]) {
    const touchPoints = apart
      ? [-apart, apart].map((by, id) => ({ id, x: at.x + by, y: at.y }))
      : [];
    await touches.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await eventually(async () => assert.ok([24, 25].includes((await inView()).columns)));

  await press(root, "Show the whole array");
  await canvas.press("Enter");
  await shows(sentence, /Block \(3, 2\) writes 16 × 16 cells of image/);
});
