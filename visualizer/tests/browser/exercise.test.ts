// A lesson's exercise, and the progress that the home page makes of it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cutPart } from "../../web/program/parts.ts";
import { editorText, eventually, Picture, press, retype, shows, useSite } from "./driving.ts";
import { accessibilityViolations } from "./support.ts";

const LESSON = "lessons/02-grids-blocks-threads/";
const visit = useSite();

async function firstExercise(page) {
  const root = page.locator("warpwalk-exercise").first();
  await root.scrollIntoViewIfNeeded();
  await root.locator(".cm-editor").waitFor();
  const { id, part } = JSON.parse(await root.locator("> script").textContent());
  const file = new URL(`../../../cuda/exercises/${id}/solution.cu`, import.meta.url);
  const solution = cutPart(readFileSync(file, "utf8"), part).body;
  return { root, solution, grade: root.locator(".ww-grade") };
}

async function importFile(page, text) {
  const overview = page.locator("warpwalk-progress");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(overview, "Import"),
  ]);
  await chooser.setFiles({
    name: "mine.json",
    mimeType: "application/json",
    buffer: Buffer.from(text),
  });
}

test("the starter fails with a picture, a typo is named, and hints come one at a time", async () => {
  const page = await visit(LESSON);
  const { root, grade } = await firstExercise(page);
  await press(root, "Check");
  await shows(grade, /Not yet/);
  await (await new Picture(root.locator(".ww-case")).ready()).draws(/\w/);
  assert.deepEqual(await accessibilityViolations(page, "warpwalk-exercise"), []);

  await retype(root, "oops");
  await press(root, "Check");
  await root.locator('[data-kind="compile-error"]').waitFor();

  const steps = await root.locator("> details").all();
  for (const [at, step] of steps.entries()) {
    assert.equal(await root.locator("> details:visible").count(), at + 1);
    await step.locator("summary").click();
    await steps[at + 1]?.waitFor();
  }
  await page.reload();
  await firstExercise(page);
  assert.equal(await editorText(root), "oops");
  assert.equal(await root.locator("> details:visible").count(), steps.length);
});

test("two tabs on one exercise show one answer, and what it replaced can be brought back", async () => {
  const page = await visit(LESSON);
  const other = await page.context().newPage();
  await other.goto(page.url());
  const [left, right] = [(await firstExercise(page)).root, (await firstExercise(other)).root];
  const holds = (root, text) => eventually(async () => assert.equal(await editorText(root), text));
  await retype(left, "// left");
  await holds(right, "// left");
  await retype(right, "// right");
  await holds(left, "// right");
  await press(left, "Bring mine back");
  await holds(right, "// left");
  await right.getByRole("button", { name: "Bring mine back" }).waitFor();
});

test("a solved exercise counts on the home page, and travels in an export", async () => {
  const page = await visit(LESSON);
  const { root, solution, grade } = await firstExercise(page);
  await retype(root, `${solution} // mine`);
  await press(root, "Check");
  await shows(grade, /Solved/);

  await page.goto(page.url().replace(LESSON, ""));
  const overview = page.locator("warpwalk-progress");
  await shows(overview, /1 of \d+ exercises? solved\s+Go on: /);
  const [download] = await Promise.all([page.waitForEvent("download"), press(overview, "Export")]);
  const exported = readFileSync(await download.path(), "utf8");

  const other = await visit("");
  await importFile(other, exported.replace('"solved": true', '"solved": 1'));
  await shows(
    other.locator("warpwalk-progress"),
    /0 of \d+ exercises? solved.*solved is wrong.*Nothing has changed/s,
  );
  await importFile(other, exported);
  await shows(other.locator("warpwalk-progress"), /1 of \d+ exercises? solved/);
  assert.deepEqual(await accessibilityViolations(other, "warpwalk-progress"), []);
  await other.goto(other.url() + LESSON);
  assert.match(await editorText((await firstExercise(other)).root), /\/\/ mine/);
});

const label = (root) =>
  root.locator(".ww-task").evaluate((task) => getComputedStyle(task, "::before").content);

async function solve(page) {
  const exercise = await firstExercise(page);
  await retype(exercise.root, `${exercise.solution} // mine`);
  await press(exercise.root, "Check");
  await shows(exercise.grade, /Solved/);
  return exercise;
}

test("a verdict is never shown under other code, and the solution can be brought back", async () => {
  const page = await visit(LESSON);
  const { root, grade } = await solve(page);
  assert.equal(await label(root), '"Exercise, solved"');
  await press(root, "Reset");
  await shows(grade, /^The code has changed. Check it again.$/);
  assert.equal(await label(root), '"Exercise, solved earlier"');
  await press(root, "Undo");
  await shows(grade, /Solved/);

  await press(root, "Reset");
  await press(root, "Check");
  await shows(grade, /Not yet/);
  await retype(root, "// something else");
  await shows(grade, /^The code has changed since this result.*past the end/s);
  assert.deepEqual(await accessibilityViolations(page, "warpwalk-exercise"), []);

  await page.reload();
  await firstExercise(page);
  assert.equal(await label(root), '"Exercise, solved earlier"');
  await press(root, "My solution");
  await eventually(async () => assert.match(await editorText(root), /\/\/ mine/));
  assert.equal(await label(root), '"Exercise, solved"');
  await press(root, "Undo");
  assert.equal(await editorText(root), "// something else");
});

test("the page shows what an answer prints, why it misses a budget, and its endless loop", async () => {
  const page = await visit(LESSON);
  const { root, grade } = await firstExercise(page);
  const check = async (body, rest = "") => {
    await retype(root, `__global__ void twice(float* x, int n) {\n${body}\n}${rest}`);
    await press(root, "Check");
  };
  await check('if (threadIdx.x == 3) printf("<b>%d</b>\\n", n);');
  await shows(grade, /x: WRONG.*Your answer printed, for 5 elements.*\n<b>5<\/b>/s);
  await check("for (int i = 0; blockIdx.x + threadIdx.x == 0 && i < n; i++) x[i] *= 2;");
  await shows(grade, /threads that do any work come to 1,.*many threads work at once/s);
  await check("", "\nint main() { twice<<<1, 1>>>(nullptr, 0); }");
  await shows(grade, /Not yet.*line 8 was left out/s);
  await check("while (n > 0) n ^= 2;");
  await shows(grade, /this loop never ends.*Line 6/s);
  assert.equal(await root.locator(".ww-case").isVisible(), false);
});

test("an import that replaces a working answer says so, and both pages can take it back", async () => {
  const page = await visit(LESSON);
  const { root } = await solve(page);
  const lesson = page.url();
  await page.goto(lesson.replace(LESSON, ""));
  const overview = page.locator("warpwalk-progress");
  await importFile(page, '{"name": "another program", "version": "2.1"}');
  await shows(overview, /not a file that Export saved/);

  const reset = { text: "// reset", solved: true, hints: 0, saved: Date.now() + 60_000 };
  const file = { format: "warpwalk-progress", version: 1, lessons: {}, answers: {} };
  const later = JSON.stringify({ ...file, answers: { "add-a-guard": reset } });
  const stored = () => page.evaluate(() => localStorage.getItem("warpwalk.progress"));
  const before = await stored();
  await importFile(page, later);
  await shows(overview, /replaced yours in: add a guard/);
  await press(overview, "Undo");
  assert.equal(await stored(), before);

  await importFile(page, later);
  await shows(overview, /replaced yours/);
  await page.goto(lesson);
  await firstExercise(page);
  assert.equal(await editorText(root), "// reset");
  await press(root, "Bring mine back");
  assert.match(await editorText(root), /\/\/ mine/);
});

test("an export comes back after Reset, and is on offer beside later code", async () => {
  const page = await visit(LESSON);
  const lesson = page.url();
  const { root } = await firstExercise(page);
  await retype(root, "// unfinished");
  const exported = await page.evaluate(() => localStorage.getItem("warpwalk.progress"));
  const importAndReturn = async (report) => {
    await page.goto(lesson.replace(LESSON, ""));
    await importFile(page, exported);
    await shows(page.locator("warpwalk-progress"), report);
    await page.goto(lesson);
    await firstExercise(page);
  };
  await press(root, "Reset");
  await importAndReturn(/Imported 1 answer/);
  assert.equal(await editorText(root), "// unfinished");

  await retype(root, "// later");
  await importAndReturn(/Your later code stays.*add a guard/);
  for (const text of ["// later", "// unfinished", "// later"]) {
    assert.equal(await editorText(root), text);
    await press(root, "Switch version");
  }
});

test("a refused launch is the headline, and not the unwritten values that follow", async () => {
  const page = await visit("lessons/03-host-and-device/");
  const root = page.locator("#ex-there-and-back warpwalk-exercise:visible");
  await root.scrollIntoViewIfNeeded();
  await root.locator(".cm-editor").waitFor();
  const file = new URL("../../../cuda/exercises/there-and-back/solution.cu", import.meta.url);
  const solution = cutPart(readFileSync(file, "utf8"), "answer").body;
  await retype(root, solution.replace(/<<<.*>>>/, "<<<1, n>>>"));
  await press(root, "Check");
  await shows(root.locator(".ww-grade"), /a block of 3001 threads is over the limit of 1024/);
});
