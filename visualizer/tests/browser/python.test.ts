// Python in the playground: the package's own cases, and what a learner does with a script.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { ROOT } from "../../../scripts/messages/catalogues.ts";
import { readFiles } from "../../../scripts/messages/files.ts";
import { MEMBERS } from "../../web/editor/help/numba_names.ts";
import { decodeFragment } from "../../web/store/link.ts";
import { drop, editorText, eventually, press, retype, shows } from "./driving.ts";
import { usePlayground } from "./scripting.ts";
import { accessibilityViolations } from "./support.ts";

const CASES = join(ROOT, "python/tests/cases");
const DOUBLING = `import numpy as np
from numba import cuda

@cuda.jit
def double(x):
    i = cuda.grid(1)
    if i < x.size:
        x[i] *= 2

x = np.arange(6)
double[2, 4](x)
print(x)
`;

const { page, root, picture, output, verdict, tab, run, hasFiles } = await usePlayground();
const editor = root.getByRole("textbox", { name: "Code" });

async function paste(text) {
  await editor.press("ControlOrMeta+a");
  await editor.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

async function downloaded() {
  const [download] = await Promise.all([page.waitForEvent("download"), press(root, "Download")]);
  const entries = Object.entries(unzipSync(readFileSync(await download.path())));
  return Object.fromEntries(entries.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

async function openExample(name) {
  await press(root, "Open");
  await root.getByRole("list", { name: "Python", exact: true }).getByText(name).click();
  await shows(root.locator(".ww-title"), new RegExp(name));
  await picture.ready();
}

test("a paste names the file for its language, and typing does so only at Run", async () => {
  await paste(DOUBLING);
  await hasFiles("main.py");
  await press(root, "Run");
  await shows(output, /^\[ 0 {2}2 {2}4 {2}6 {2}8 10\]\n$/);
  await retype(root, 'int main() { printf("C++"); }');
  await hasFiles("main.py");
  await press(root, "Run");
  await hasFiles("main.cu");
  await shows(output, /^C\+\+$/);
});

test("a script that prints times is told that they are simulated", async () => {
  await run("import time\nbegan = time.time()\nprint(time.time() - began)\n");
  await shows(root.locator(".ww-time-note"), /simulated.*Python's own work/);
});

test("every view draws a script's launch", async () => {
  await run(DOUBLING);
  const views = picture.root.locator(".ww-views").getByRole("tab");
  assert.ok((await views.count()) >= 6);
  const drawn = new Set();
  for (const view of await views.all()) {
    await view.click();
    await eventually(async () => {
      assert.equal(await view.getAttribute("aria-selected"), "true");
      assert.ok(!drawn.has(await picture.text()), await view.innerText());
    });
    drawn.add(await picture.text());
  }
});

test("a breakpoint with a Python condition stops, and a link keeps it", async () => {
  const breakpoints = [{ file: "main.py", line: 8, condition: "i > 4 and not i == 0" }];
  await run(DOUBLING, { options: { breakpoints } });
  await press(root, "Next breakpoint");
  await shows(root.locator(".ww-variables"), /\bi\s+5\b/);
  await press(root, "Share");
  const link = await root.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  assert.match(link, /#v1=/);
  const { program, options } = await decodeFragment(new URL(link).hash);
  assert.deepEqual(program.files, [{ name: "main.py", text: DOUBLING }]);
  assert.deepEqual(options.breakpoints, breakpoints);
  await tab("Output");
});

test("other schedules run the script again, and leave its output as it was", async () => {
  await run(DOUBLING);
  const printed = await output.innerText();
  await tab("Findings");
  await press(root, "Try other schedules");
  await shows(root.locator(".ww-notices"), /schedule/i);
  await tab("Output");
  assert.equal(await output.innerText(), printed);
});

test("an exception is a traceback, and a finding at the learner's line", async () => {
  await run("import fractions\nprint(fractions.Fraction(1, 0))");
  await shows(root.locator("[data-kind=exception]"), /ZeroDivisionError.*main\.py:2/s);
  await tab("Output");
  await shows(output, /Traceback.*line 2.*ZeroDivisionError/s);
});

test("dropped scripts open as a program, whose chief file imports the other", async () => {
  const bytes = (text) => [...Buffer.from(text)];
  await drop(root, {
    "sizes.py": bytes("N = 12\r\n"),
    "run.py": bytes("\ufeffimport sizes\r\nprint(sizes.N)\r\n"),
  });
  await hasFiles("run.py", "sizes.py");
  await shows(output, /^12\n$/);
});

test("the editor indents Python and completes `cuda.`, and C++'s help keeps quiet", async () => {
  await run("from numba import cuda\n");
  await page.evaluate(() => asked.splice(0));
  await editor.press("ControlOrMeta+End");
  await page.keyboard.type("def f(x):\ncuda.atomic.ad");
  await shows(root.getByRole("listbox"), /add\s*\(array, index, value\)/);
  await page.waitForTimeout(1000); // Longer than the pause after which C++ is checked.
  await page.keyboard.press("Tab");
  assert.match(await editorText(root), /\ndef f\(x\):\n {4}cuda\.atomic\.add$/);
  assert.deepEqual(await page.evaluate(() => asked), []);
});

test("each name that is offered after `cuda.` exists", async () => {
  const names = Object.entries(MEMBERS).flatMap(([owner, members]) =>
    /Idx|Dim/.test(owner) ? [] : members.map((member) => `${owner}.${member.split("(")[0]}`),
  );
  await run(`from numba import cuda\nprint(len([${names}]))`);
  await shows(output, new RegExp(`^${names.length}\n$`));
});

test("a plot is in sight in the output, and Download says to install Matplotlib", async () => {
  await openExample("The Mandelbrot set");
  await shows(verdict, /No problems/);
  const image = root.locator(".ww-plots img");
  await eventually(async () => assert.ok((await image.evaluate((it) => it.naturalWidth)) > 100));
  assert.ok(await image.isVisible());
  assert.deepEqual(await accessibilityViolations(page, "warpwalk-playground"), []);
  const zip = await downloaded();
  assert.match(zip["mandelbrot/RUN.txt"], /pip install .* matplotlib\n.*python mandelbrot\.py\n/s);
  assert.match(zip["mandelbrot/mandelbrot.py"], /^import matplotlib.*plt\.show\(\)\n$/s);
});

test("a kernel alone runs, downloads with its host code, and can take that code in", async () => {
  await openExample("A Python kernel alone");
  await shows(verdict, /No problems/);
  assert.equal(await root.getByRole("tab", { name: /^Files/ }).count(), 0);
  assert.match((await downloaded())["kernel/kernel.py"], /def add\(.*\badd\[/s);
  await press(root, "Add it to my script");
  await shows(editor, /\badd\[/);
  await root.locator(".ww-script-harness").waitFor({ state: "hidden" });
  await shows(verdict, /No problems/);
});

const problems = () =>
  root
    .locator(".ww-finding:not(.ww-finding-note)")
    .evaluateAll((rows) =>
      rows.map((row) => `${row.dataset.kind} ${row.querySelector("button").textContent}`),
    );

const programs = readFiles(CASES, "programs/*.py");
const faults = readFiles(CASES, "faults/*.py");
assert.ok(programs.length > 0 && faults.length > 0);

for (const [path, text] of programs) {
  test(`${path} prints what a GPU does`, async () => {
    await run(text);
    const expected = readFileSync(join(CASES, path.replace(/py$/, "out")), "utf8");
    assert.equal((await output.locator(".ww-channel-out").allTextContents()).join(""), expected);
    assert.deepEqual(await problems(), []);
  });
}

for (const [path, text] of faults) {
  test(`${path} draws its finding, and none once it is fixed`, async () => {
    const expected = text.split("\n").flatMap((line, at) => {
      const kinds = /# expect: (.*)/.exec(line)?.[1].split(/[ ,|]+/) ?? [];
      return kinds.map((kind) => new RegExp(`^${kind.replace("any", ".*")} main.py:${at + 1}$`));
    });
    await run(text);
    const found = await problems();
    assert.ok(
      found.some((each) => expected.some((pattern) => pattern.test(each))),
      `found ${found}`,
    );
    await run(text, { args: ["--fixed"] });
    assert.deepEqual(await problems(), []);
  });
}
