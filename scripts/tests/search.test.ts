// Finding one's way on the built site: its search box, and its page for a wrong address.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launchChromium, newPage, serveSite } from "../../visualizer/tests/browser/support.ts";

const TROUBLESHOOTING = "reference/troubleshooting/";
const GLOSSARY = "reference/glossary/";

const site = await serveSite();
const browser = await launchChromium();
const { page, errors } = await newPage(browser);
after(async () => {
  await browser.close();
  site.close();
  assert.deepEqual(errors, []);
});

const box = page.getByRole("textbox", { name: "Search" });

async function open(path) {
  await page.goto(site.url + path);
  await box.click();
  await page.getByText("Type to start searching").waitFor();
}

/** Where each page's result leads, the best first. The query arrives as a paste does. */
function search(query) {
  return page.evaluate(
    async ([query, home]) => {
      const input = document.querySelector(".md-search__input");
      const result = document.querySelector(".md-search-result");
      for (const value of ["", query].filter((value) => value || input.value)) {
        const answered = new Promise((resolve) => {
          new MutationObserver(resolve).observe(result, { childList: true, subtree: true });
        });
        input.value = value;
        input.dispatchEvent(new InputEvent("input"));
        await answered;
      }
      return [...result.querySelectorAll("li > a:first-child")].map((link) =>
        link.href.slice(home.length).replace(/\?[^#]*/, ""),
      );
    },
    [query, site.url],
  );
}

/** For each row of the open page's tables, its address and the texts that `selector` picks. */
function rows(path, selector) {
  return page.$$eval(
    "tbody tr",
    (rows, [path, selector]) =>
      rows.map((row) => ({
        entry: `${path}#${row.id}`,
        texts: [...row.querySelectorAll(selector)].map((node) => node.textContent),
      })),
    [path, selector],
  );
}

async function assertFound(wanted, among) {
  const missed = [];
  for (const [query, entry] of wanted) {
    const results = (await search(query)).slice(0, among);
    if (!results.some((result) => result.startsWith(entry))) missed.push({ query, results });
  }
  assert.deepEqual(missed, []);
}

const queriesOf = (rows) => rows.flatMap(({ entry, texts }) => texts.map((text) => [text, entry]));

test("each message, error name and symptom of Troubleshooting finds its own row", async () => {
  await open(TROUBLESHOOTING);
  const messages = queriesOf(await rows(TROUBLESHOOTING, "td:first-child"));
  const names = queriesOf(await rows(TROUBLESHOOTING, "td:nth-child(2) > code:first-child"));
  const errorNames = names.filter(([name]) => name.startsWith("cudaError"));
  assert.ok(messages.length > 80 && errorNames.length > 40);
  await assertFound([...messages, ...errorNames], 3);
});

test("a whole line of a tool's output finds the row that quotes part of it", async () => {
  await open("");
  const pasted = {
    "CUDA error at add.cu:41: an illegal memory access was encountered": "an-illegal-memory",
    'main.cu:12 code=700(cudaErrorIllegalAddress) "cudaMemcpy(a, b, n, kind)"': "an-illegal-memory",
    "bash: nvcc: command not found": "nvcc-command",
    "nvcc fatal   : Unsupported gpu architecture 'compute_52'": "unsupported-gpu",
    "add.cpp:9:8: error: expected primary-expression before ‘<’ token": "expected-primary",
    "RuntimeError: CUDA error: device-side assert triggered": "device-side-assert",
    "Segmentation fault (core dumped)": "segmentation-fault",
    "error 209": "no-kernel-image",
  };
  const wanted = Object.entries(pasted).map(([line, row]) => [line, `${TROUBLESHOOTING}#${row}`]);
  await assertFound(wanted, 3);
});

test("what a learner types when stuck leads with its row", async () => {
  await open("");
  const typed = {
    segfault: "segmentation-fault",
    CUDA_ERROR_OUT_OF_MEMORY: "out-of-memory",
    "CudaAPIError: [700] Call to cuMemcpyDtoH results in CUDA_ERROR_ILLEGAL_ADDRESS": "an-illegal",
    "printf not printing": "a-kernels-printf",
    "No module named 'numpy'": "no-module-named-numpy",
    "cuda_runtime.h: No such file": "cuda_runtimeh",
    'identifier "blockIdx" is undefined': "identifier-blockidx",
  };
  const wanted = Object.entries(typed).map(([line, row]) => [line, `${TROUBLESHOOTING}#${row}`]);
  await assertFound(wanted, 1);
});

test("each exercise's title leads with the exercise", async () => {
  await open("");
  const { lessons } = JSON.parse(await page.locator("warpwalk-progress > script").textContent());
  const wanted = lessons.flatMap(({ url, exercises }) =>
    exercises.map((name) => {
      const task = new URL(`../../cuda/exercises/${name}/task.md`, import.meta.url);
      return [readFileSync(task, "utf8").match(/^# (.+)/)[1], `${url}#ex-${name}`];
    }),
  );
  assert.ok(wanted.length > 30);
  await assertFound(wanted, 1);
});

test("no table of Troubleshooting is cut off on a laptop", async () => {
  const { page } = await newPage(browser);
  await page.goto(site.url + TROUBLESHOOTING);
  await page.locator(".md-typeset__scrollwrap").first().waitFor();
  for (const width of [1024, 1280, 1440]) {
    await page.setViewportSize({ width, height: 800 });
    const hidden = await page.$$eval(".md-typeset__scrollwrap", (boxes) =>
      boxes.map((box) => box.scrollWidth - box.clientWidth),
    );
    assert.deepEqual(new Set(hidden), new Set([0]), `at ${width} px`);
  }
});

test("each term of the glossary is found in all three languages", async () => {
  await open(GLOSSARY);
  const terms = queriesOf(await rows(GLOSSARY, "td:first-child, td > [lang]")).flatMap(
    ([texts, entry]) => texts.split("，").map((text) => [text, entry]),
  );
  assert.ok(terms.length > 200);
  await assertFound(terms, 3);
});

test("CUDA's names, whole or in part, and Chinese terms find their lessons", async () => {
  await open("");
  const lessons = {
    shfl_down_sync: "17",
    __shfl_down_sync: "17",
    shfl_xor: "24",
    syncthreads: "13",
    "__syncthreads()": "13",
    "<<<": "01",
    __global__: "01",
    __shared__: "13",
    "threadIdx.y": "07",
    MallocPitch: "08",
    atomicadd: "16",
    cudaEventRecord: "10",
    "-arch=native": "04",
    "bank conflicts": "15",
    coalesc: "12",
    共享内存是什么: "13",
    规约: "17",
    執行緒束: "11",
  };
  const wanted = Object.entries(lessons).map(([query, number]) => [query, `lessons/${number}`]);
  await assertFound([...wanted, ["显存", `${GLOSSARY}#global-memory`]], 3);
});

test("a query is text, whatever it holds", async () => {
  await open("");
  for (const nothing of ["zzyzx", "*(+[", "\\"]) assert.deepEqual(await search(nothing), []);
  await search("<vector> <img src=x onerror=alert(1)> include");
  assert.equal(await page.locator(".md-search-result :is(img, vector)").count(), 0);
});

test("a hit in the glossary opens at its term, by Enter or by its heading", async () => {
  const heading = page.locator(".md-search-result__link").first();
  for (const follow of [() => box.press("Enter"), () => heading.click()]) {
    await open("");
    await page.keyboard.insertText("线程束");
    await heading.waitFor();
    await follow();
    await page.waitForURL(/glossary/);
    const row = page.locator("tr:target");
    assert.match(await row.innerText(), /^warp\s/);
    await page.waitForFunction(() => {
      const { top, bottom } = document.querySelector("tr:target").getBoundingClientRect();
      const header = document.querySelector(".md-header").getBoundingClientRect();
      return top >= header.bottom && bottom <= innerHeight;
    });
  }
});

test("the page for a wrong address leads home, however deep it is", async () => {
  const { page } = await newPage(browser);
  for (const wrong of ["nothing", "lessons/99-nothing/deeper/"]) {
    await page.goto(site.url + wrong);
    await page.getByRole("link", { name: "home page" }).click();
    await page.waitForURL(site.url);
  }
});
