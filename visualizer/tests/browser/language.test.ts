// Every control, panel and dialog in the pseudo-language: no English is left, and no label is cut.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { ROOT, readCatalogues } from "../../../scripts/messages/catalogues.ts";
import { pseudoTranslate, writePseudoLanguage } from "../../../scripts/messages/pseudo.ts";
import { pythonStarters } from "../../web/playground/python_starters.ts";
import { bareStarters, starter } from "../../web/playground/starter.ts";
import { cutPart } from "../../web/program/parts.ts";
import { Catalogue } from "../../web/text/catalogue.ts";
import { drop, eventually, linkTo, Picture, playground, useSite } from "./driving.ts";
import { PHONE, WIDE } from "./support.ts";
import { wordingOf } from "./wording.ts";

const folder = mkdtempSync(join(tmpdir(), "warpwalk-language-"));
const pseudo = new Catalogue("en");

before(() => {
  const messages = join(folder, "messages");
  writePseudoLanguage(messages);
  for (const { text } of readCatalogues(messages)) pseudo.add(text);
  const env = { ...process.env, WARPWALK_MESSAGES: messages };
  execFileSync("mkdocs", ["build", "-q", "--site-dir", join(folder, "site")], { cwd: ROOT, env });
});
after(() => rmSync(folder, { recursive: true }));
const visit = useSite(join(folder, "site"));

const translateCatalogues = (page) =>
  page.context().route("**/*.ftl", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: pseudoTranslate(await response.text()) });
  });

/** Names that are the same in any language. */
const NAMES = /Ctrl\+Enter|TILE=4 FIXED|windows-1252|[\w/-]*\.(cu|cuh|h|py|json|txt|zip)\b/g;
const GPUS = /\w+ ?\((T4|RTX|[AH]\d00).*\)/g;
const WORD = /[A-Za-z]{2,}/g;

/** Operates an element by the ids of its labels, and checks all that it says after each action. */
class Tour {
  readonly faults = new Set<string>();
  /** What the course's author or the learner wrote, which no catalogue holds. */
  #authored: string[] = [];
  #identifiers = new Set<string>();

  constructor(root) {
    this.root = root;
    this.page = root.page();
  }

  allow(...texts) {
    this.#authored = [...this.#authored, ...texts].sort((a, b) => b.length - a.length);
  }

  allowCode(source) {
    const code = source.replace(/\/\/.*|"[^"\n]*"/g, "");
    for (const word of code.match(WORD) ?? []) this.#identifiers.add(word);
  }

  async check() {
    await eventually(async () => {
      assert.equal(await this.root.locator('[data-state="running"]').count(), 0);
      assert.notEqual(await this.root.getAttribute("data-state"), "running");
    });
    const { texts, clipped } = await wordingOf(this.root);
    const ours = (text) => this.#authored.reduce((rest, each) => rest.replaceAll(each, ""), text);
    assert.ok(texts.some((text) => /\p{Script=Han}/u.test(text)));
    for (const text of texts) {
      const words =
        ours(text).replace(/`.*?`/g, "").replace(NAMES, "").replace(GPUS, "").match(WORD) ?? [];
      if (words.some((word) => !this.#identifiers.has(word))) this.faults.add(`English: ${text}`);
    }
    for (const text of clipped) if (/\p{Script=Han}/u.test(text)) this.faults.add(`cut: ${text}`);
  }

  find(role, id, values, scope = this.root) {
    return scope.getByRole(role, { name: pseudo.format(id, values), exact: true }).first();
  }

  async press(id, values, scope) {
    await this.find("button", id, values, scope).click();
    await this.check();
  }

  async pressInDialog(id, values) {
    await this.press(id, values, this.root.getByRole("dialog"));
  }

  async sees(id, values) {
    await this.root.getByText(pseudo.format(id, values)).first().waitFor();
    await this.check();
  }

  async reaches(selector) {
    await this.root.locator(selector).first().waitFor();
    await this.check();
  }

  async type(text) {
    await this.find("textbox", "editor-name").press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
    this.allowCode(text);
    await this.check();
  }

  async upload(id, files, scope) {
    const choosing = this.page.waitForEvent("filechooser");
    await this.find("button", id, {}, scope).click();
    const chosen = Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(content),
    }));
    await (await choosing).setFiles(chosen);
  }

  async everyTab(listId) {
    for (const tab of await this.find("tablist", listId).getByRole("tab").all()) {
      await tab.click();
      await eventually(async () => assert.equal(await tab.getAttribute("aria-selected"), "true"));
      const more = this.find("button", "playground-more");
      if (await more.isVisible()) await more.click();
      await this.check();
    }
  }

  end() {
    assert.deepEqual([...this.faults], []);
  }
}

/** For a figure, an exercise or the overview, whose page holds a description of it. */
async function tourOf(root) {
  const tour = new Tour(root);
  await root.scrollIntoViewIfNeeded();
  const spec = JSON.parse(await root.locator("> script").textContent());
  for (const { text } of spec.files ?? []) tour.allowCode(text);
  const labelled = [...(spec.options?.sliders ?? []), ...(spec.exercise?.cases ?? [])];
  tour.allow(...labelled.flatMap(({ label, args }) => label ?? args ?? []));
  tour.allow(...[spec, ...(spec.lessons ?? [])].flatMap(({ title }) => title ?? []));
  return Object.assign(tour, { spec });
}

/** The first lesson that has a figure with this option. */
function lessonWith(option) {
  const lessons = join(ROOT, "docs/lessons");
  const uses = (name) => readFileSync(join(lessons, name), "utf8").includes(`\n${option}:`);
  return readdirSync(lessons).find(uses).replace(".md", "");
}

const RACY = `#include <cstdio>
__global__ void flip(int* out) {
  __shared__ int staged[64];
  int mine = threadIdx.x;
  staged[mine] = mine;
  if (mine % 2) out[blockIdx.x * 64 + mine] = staged[63 - mine];
}
int main() {
  int* out;
  cudaMalloc(&out, 128 * sizeof(int));
  flip<<<2, 64>>>(out);
  flip<<<1, 64>>>(out);
  cudaFree(out);
}`;

for (const [size, device] of Object.entries({ wide: WIDE, "on a phone": PHONE })) {
  // Dates are the browser's to word.
  const open = (path) => visit(path, { ...device, locale: "zh-CN", prepare: translateCatalogues });

  async function openFigure(lesson, wanted) {
    const picture = await Picture.find(await open(`lessons/${lesson}/`), wanted);
    const tour = await tourOf(picture.root);
    await tour.check();
    return tour;
  }

  async function openPlayground(text, options, names = []) {
    const { root } = await playground(await open(await linkTo(text, options)));
    const tour = new Tour(root);
    tour.allow("Linked", ...names);
    tour.allowCode(text);
    await tour.check();
    return tour;
  }

  test(`a figure that is played, edited and searched, ${size}`, async () => {
    const tour = await openFigure("02-grids-blocks-threads", ({ edit }) => edit);
    await tour.press("viewer-step-back");
    await tour.root.locator("canvas").press("ArrowRight");
    await tour.press("viewer-deselect");
    await tour.press("figure-edit");
    await tour.type("__global__ void k() { threadIdz; }");
    await tour.sees("figure-outdated");
    await tour.reaches(".cm-lintRange-error");
    for (const key of ["ControlOrMeta+Home", "F1"]) await tour.page.keyboard.press(key);
    await tour.sees("helping-lesson");
    await tour.press("viewer-run");
    await tour.reaches(".ww-finding");
    await tour.find("textbox", "editor-name").press("ControlOrMeta+f");
    await tour.reaches(".cm-search");
    await tour.find("textbox", "editor-name").press("ControlOrMeta+Alt+g");
    await tour.reaches(".cm-dialog");
    await tour.press("viewer-reset");
    await tour.sees("figure-original-back");
    tour.end();
  });

  test(`figures with tabs, output and a debugger, ${size}`, async () => {
    for (const option of ["views", "output", "debugger"]) {
      const tour = await openFigure(lessonWith(option), (options) => options[option]);
      await tour.everyTab("viewer-views");
      if (option === "debugger") await tour.press("viewer-next", { unit: "line" });
      tour.end();
    }
  });

  test(`an exercise that is failed, hinted at and solved, ${size}`, async () => {
    const page = await open("lessons/02-grids-blocks-threads/");
    const tour = await tourOf(page.locator("warpwalk-exercise").first());
    await tour.reaches(".cm-editor");
    await tour.press("exercise-check");
    await tour.reaches('.ww-case[data-state="ready"]');
    for (const hint of await tour.root.locator("> details > summary").all()) await hint.click();
    await tour.type('__global__ void twice(float* x, int n) { printf("1"); for (;;) n ^= 2; }');
    await tour.sees("exercise-failure-outdated");
    await tour.press("exercise-check");
    const solution = join(ROOT, "cuda/exercises", tour.spec.id, "solution.cu");
    await tour.type(cutPart(readFileSync(solution, "utf8"), tour.spec.part).body);
    await tour.press("exercise-check");
    await tour.sees("exercise-solved");
    await tour.press("viewer-reset");
    await tour.press("exercise-my-solution");
    await tour.sees("exercise-passed-back");
    tour.end();
  });

  test(`the overview of progress, with a good import and a bad one, ${size}`, async () => {
    const tour = await tourOf((await open("")).locator("warpwalk-progress"));
    await tour.sees("store-caution");
    const answers = { 1: { text: "", solved: true, hints: 0, saved: 1 } };
    const file = { format: "warpwalk-progress", version: 1, lessons: {}, answers };
    await tour.upload("overview-import", { "good.json": JSON.stringify(file) });
    await tour.sees("overview-imported", { count: 1 });
    tour.allow("lessons", "Object");
    await tour.upload("overview-import", { "bad.json": JSON.stringify({ ...file, lessons: 1 }) });
    await tour.reaches(".ww-notice-problem");
    tour.end();
  });

  test(`the playground's views, findings and debugger, ${size}`, async () => {
    const tour = await openPlayground(RACY, { view: "index" });
    await tour.press("viewer-show-me");
    await tour.everyTab("viewer-views");
    await tour.everyTab("playground-panels");
    await tour.press("viewer-next", { unit: "breakpoint" });
    await tour.sees("stepping-none-set");
    for (const line of ["99", "5"]) {
      await tour.find("spinbutton", "viewer-break-at").fill(line);
      await tour.press("viewer-add");
    }
    await tour.find("textbox", "viewer-condition", { line: 5 }).fill("mine == 3");
    await tour.press("viewer-next", { unit: "breakpoint" });
    await tour.press("viewer-remove-breakpoint", { line: 5 });
    await tour.sees("playground-breakpoint-removed", { line: 5 });
    await tour.type("int main() { for (unsigned n = 0; ; ++n) {} }");
    await tour.sees("playground-edited");
    await tour.find("button", "viewer-run").click();
    await tour.press("viewer-stop");
    await tour.sees("playground-outcome", { status: 130 });
    tour.end();
  });

  test(`the playground's profile, ${size}`, async () => {
    const tour = await openPlayground(RACY, { view: "profile" });
    await tour.press("pinning-pin");
    await tour.press("viewer-run");
    await tour.press("pinning-unpin");
    tour.end();
  });

  test(`the playground's harness and other schedules, ${size}`, async () => {
    const { text } = bareStarters()[1].project.program.files[0];
    const tour = await openPlayground(text, {}, ["block_x", "block_y"]);
    await tour.root.getByRole("slider", { name: "rows" }).press("ArrowRight");
    await tour.press("harnessed-show-failure");
    await tour.press("harnessed-assumptions");
    await tour.pressInDialog("harnessed-show-host");
    await tour.press("harnessed-adopt");
    await tour.type(RACY);
    await tour.press("viewer-run");
    await tour.press("playground-try-schedules");
    tour.end();
  });

  test(`the playground with a Python kernel, ${size}`, async () => {
    const tour = await openPlayground("int main() {}", {});
    const code = pythonStarters()[1].project.program.files[0].text.replace(/#.*/, "");
    await tour.type(code);
    await tour.press("viewer-run");
    await tour.press("harnessed-add-to-script");
    tour.end();
  });

  test(`the playground's dialogs and notices, ${size}`, async () => {
    const tour = await openPlayground("int main() {}", {});
    const samples = await tour.page.request.get(
      new URL("../assets/samples.json", tour.page.url()).href,
    );
    for (const { title, summary, group } of (await samples.json()).samples) {
      tour.allow(title, summary, group.replaceAll("-", " "));
    }
    await tour.press("playground-share");
    await tour.pressInDialog("playground-copy");
    await tour.pressInDialog("viewer-close");

    await tour.press("playground-settings");
    await tour.root.getByLabel(pseudo.format("playground-macros")).fill("'");
    await tour.check();
    await tour.pressInDialog("viewer-close");
    await tour.sees("playground-settings-not-saved");

    await tour.press("playground-add-file");
    await tour.root.getByRole("dialog").getByRole("textbox").fill("?");
    await tour.check();
    const files = { "a.zip": "", "b.txt": "", "c.h": Buffer.from("2f2f20636166e9", "hex") };
    await tour.upload("playground-from-computer", files);
    await tour.reaches(".ww-notice-problem");
    tour.allowCode("a pgm fopen rb harness in holds file main");
    await drop(tour.root, { "a.pgm": [...Buffer.from("P5 1 1 255 0")] });
    await tour.sees("files-save-png");
    await tour.press("playground-change-file");
    await tour.pressInDialog("playground-remove");

    await tour.type('#include "absent.h"\nint main() {}');
    await tour.press("playground-download");
    await tour.sees("playground-obstacles");
    await tour.pressInDialog("viewer-close");

    await tour.press("playground-open");
    tour.allowCode(starter().program.files[0].text);
    await tour.pressInDialog("playground-new");
    await tour.press("playground-open");
    await tour.reaches(".ww-entries > div > section");
    await tour.pressInDialog("playground-delete", { title: "Linked" });
    await tour.pressInDialog("viewer-close");
    await tour.sees("playground-deleted", { title: "Linked" });
    await tour.page.evaluate(() => location.assign("#v1=broken"));
    await tour.sees("store-link-damaged");
    tour.end();
  });
}
