// A page downloads the headers, catalogues and code that it uses, and outlives a download that fails.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { editorText, linkTo, Picture, playground, press, retype, shows } from "./driving.ts";
import { launchChromium, newPage, serveSite } from "./support.ts";
import { downloadsOf, FIRST_LESSON, kibibytes, ofSimulator } from "./weighing.ts";

const PACK = /\/(headers-[a-z]+|[a-z]+-en|part-[a-z]+)-\w{8}\.(?:json|ftl|wasm)$/;
const EMPTY = "int main() {}";
const WITH_DEQUE = `#include <deque>
int main() { printf("%zu elements\\n", std::deque<int>(7).size()); }`;
const WITH_TYPO = "int main() { return countt; }";
const KERNEL_ALONE = `__global__ void clear(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] = 0;
}`;

const site = await serveSite();
const browser = await launchChromium();
after(async () => {
  await browser.close();
  site.close();
});

/** Opens a page, with a list of the packs that it asks for from then on. */
async function open(path, ready) {
  const { page } = await newPage(browser);
  // The editor's help would ask for packs at times of its own. Runs must also work without it.
  await page.route("**/helping-*.ftl", (route) => route.abort());
  await page.goto(site.url + path);
  const opened = await ready(page);
  const packs = [];
  page
    .context()
    .on("request", (request) => packs.push(...(PACK.exec(request.url())?.slice(1) ?? [])));
  return { ...opened, page, packs };
}

async function run(root, text) {
  await retype(root, text);
  await press(root, "Run");
}

test("lesson 1 fetches nothing twice, no optional header or code, and under 790 KiB of simulator", async () => {
  const downloads = await downloadsOf(browser, site, FIRST_LESSON);
  const paths = downloads.map(({ path }) => path).filter((path) => path.includes("/app/"));
  assert.deepEqual(paths, [...new Set(paths)]);
  const packs = paths.flatMap((path) => PACK.exec(path)?.slice(1) ?? []);
  // One of its figures shows a race.
  assert.deepEqual(packs.sort(), ["core-en", "findings-en", "headers-core"]);
  const size = kibibytes(downloads.filter(ofSimulator));
  assert.ok(size < 790, `it is ${size} KiB`);
});

test("a figure with no finding needs only its view, and the packs that the page's head asks for", async () => {
  const { page } = await newPage(browser);
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await page.goto(site.url);
  await Picture.find(page);
  const preloaded = await page
    .locator("link[rel=preload]")
    .evaluateAll((links) => links.map(({ href }) => href));
  const packs = (urls) => urls.filter((url) => PACK.test(url)).sort();
  const view = fetched.filter((url) => url.includes("/part-views-"));
  assert.deepEqual(packs(fetched), packs([...preloaded, ...view]));
});

test("the standard library costs one request, and so does a first compile error", async () => {
  const { root, output, packs } = await open(await linkTo(EMPTY), playground);
  await run(root, WITH_DEQUE);
  await shows(output, /7 elements/);
  assert.deepEqual(packs, ["headers-std"]);
  await run(root, `#include <map>\n${WITH_TYPO}`);
  await shows(root, /countt.* is not declared/);
  assert.deepEqual(packs, ["headers-std", "errors-en"]);
});

const FAILURES = {
  "no network": (route) => route.abort(),
  "a missing file": (route) => route.fulfill({ status: 404 }),
  "a network's login page": (route) => route.fulfill({ body: "<h1>Sign in</h1>" }),
};

for (const [failure, fail] of Object.entries(FAILURES)) {
  test(`after ${failure}, the text is safe and the next run tries again`, async () => {
    const { page, root } = await open(await linkTo(EMPTY), playground);
    for (const [text, result] of [
      [WITH_DEQUE, /7 elements\n/],
      [WITH_TYPO, /countt.* is not declared/],
      [KERNEL_ALONE, /clear had no problem/],
    ]) {
      await page.context().route(PACK, fail);
      await run(root, text);
      await shows(root, /needs a file that could not be downloaded.*text is safe/);
      assert.equal(await editorText(root), text);
      await page.context().unroute(PACK);
      await press(root, "Run");
      await shows(root, result);
    }
  });
}

test("one figure's failed download leaves the page's other figures as they were", async () => {
  const { page, edited, other } = await open("lessons/02-grids-blocks-threads/", async (page) => ({
    other: await new Picture(page.locator("warpwalk-figure").last()).ready(),
    edited: await Picture.find(page, (options) => options.edit),
  }));
  const [worker] = page.workers().filter((each) => each.url().includes("/app/worker-"));
  await press(edited.root, "Edit");
  await edited.root.locator(".cm-editor").waitFor();
  await page.context().route(PACK, FAILURES["no network"]);
  await run(edited.root, "not a program");
  await shows(edited.root.locator(".ww-message"), /could not be downloaded/);
  await other.ready();
  assert.ok(page.workers().includes(worker));
});
