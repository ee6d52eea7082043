// The choice of C++ or Python on a lesson's figures and exercises.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cutPart } from "../../web/program/parts.ts";
import { PREFERENCES_KEY } from "../../web/store/preferences.ts";
import {
  editorText,
  eventually,
  Picture,
  playground,
  press,
  retype,
  shows,
  useSite,
} from "./driving.ts";
import { accessibilityViolations, PHONE } from "./support.ts";

const LESSON = "lessons/02-grids-blocks-threads/";
const visit = useSite();

const fixture = (name) => readFileSync(new URL(`../web/fixtures/${name}`, import.meta.url), "utf8");
const shown = (page, element) => page.locator(`.ww-languages ${element}:visible`).first();

/** As a reader who chose Python on an earlier visit. */
const inPython = (page) =>
  page.addInitScript(
    ([key, stored]) => window === top && localStorage.setItem(key, stored),
    [PREFERENCES_KEY, fixture("preferences-v1.json")],
  );

test("Python comes only when it is chosen, and its figure can be moved, edited and opened", async () => {
  const fetched = [];
  const prepare = (page) => page.context().on("request", (request) => fetched.push(request.url()));
  const page = await visit(LESSON, { prepare });
  const root = shown(page, "warpwalk-figure");
  const picture = await new Picture(root).ready();
  await shown(page, "warpwalk-exercise").scrollIntoViewIfNeeded();
  await shown(page, "warpwalk-exercise").locator(".cm-editor").waitFor();
  assert.doesNotMatch(fetched.join("\n"), /python|pyodide/i);

  const python = root.getByRole("button", { name: "Python" });
  await python.scrollIntoViewIfNeeded();
  const before = await python.boundingBox();
  await python.press("Enter");
  await shows(root.locator(".ww-code"), /cuda\.blockIdx\.x/);
  assert.ok(Math.abs((await python.boundingBox()).y - before.y) <= 1);
  assert.ok(await python.evaluate((button) => button === document.activeElement));
  await picture.ready();
  assert.match(fetched.join("\n"), /pyodide/i);
  assert.deepEqual(await accessibilityViolations(page, ".ww-languages"), []);

  await root.getByRole("slider", { name: "Threads a block" }).fill("4");
  await picture.draws(/block 4/i);
  await press(root, "Edit");
  await retype(root, "@cuda.jit\ndef write_index(out):\n    out[cuda.grid(1) + 1] = 0");
  await press(root, "Run");
  await root.locator('[data-kind="out-of-bounds"]').waitFor();

  await root.getByRole("link", { name: "Playground" }).click();
  const opened = await playground(page);
  assert.match(await editorText(opened.root), /import argparse.*cuda\.grid\(1\) \+ 1/s);
  assert.doesNotMatch(await editorText(opened.root), /\[kernel\]/);
  const stored = await page.evaluate((key) => localStorage.getItem(key), PREFERENCES_KEY);
  assert.deepEqual(JSON.parse(stored), JSON.parse(fixture("preferences-v1.json")));
});

test("a later page opens in Python, and nothing moves as it comes to life", async () => {
  const page = await visit("lessons/01-loop-to-kernel/", { ...PHONE, prepare: inPython });
  const root = shown(page, "warpwalk-figure");
  await shows(root.locator(".ww-code"), /@cuda\.jit/);
  const { height } = await root.boundingBox();
  await new Picture(root).ready();
  await shows(root.locator(".ww-output"), /square: correct/);
  assert.ok(Math.abs((await root.boundingBox()).height - height) <= 1);
  assert.ok((await page.evaluate(() => shifted)) < 0.001);
});

test("an exercise keeps an answer in each language, and either solves it", async () => {
  const page = await visit(LESSON);
  const root = shown(page, "warpwalk-exercise");
  await root.scrollIntoViewIfNeeded();
  await retype(root, "// mine");
  await press(root, "Python");
  await eventually(async () => assert.match(await editorText(root), /def twice/));
  await press(root, "Check");
  await shows(root.locator(".ww-grade"), /Not yet/);
  await (await new Picture(root.locator(".ww-case")).ready()).draws(/\w/);

  const file = new URL("../../../cuda/exercises/add-a-guard/solution.py", import.meta.url);
  await retype(root, cutPart(readFileSync(file, "utf8"), "answer").body);
  await press(root, "Check");
  await shows(root.locator(".ww-grade"), /Solved/);
  await press(root, "C++");
  assert.equal(await editorText(root), "// mine");

  await page.goto(new URL("../../", page.url()).href);
  await shows(page.locator("warpwalk-progress"), /1 of \d+ exercises solved/);
});
