// Draws every view in the pseudo-language, and measures it in Chromium with real fonts.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { globSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "../../../scripts/messages/catalogues.ts";
import { writePseudoLanguage } from "../../../scripts/messages/pseudo.ts";
import { hasGlyphsFor, type Measured, measure, misplacements, pageWithFonts } from "./measuring.ts";
import { launchChromium } from "./support.ts";

const COMMAND = process.env.WARPWALK ?? join(ROOT, "build/bin/warpwalk");
const SITE = process.env.WARPWALK_SITE ?? "site";
const CUDA = join(ROOT, "cuda");
const WIDTHS = [720, 360];
const BAD_OPTIONS = 2;
const TRANSLATED = /\p{Script=Han}/u;

/** What a picture may say in any language, besides its program's own code. */
const NAMES = [
  "threadIdx blockIdx blockDim gridDim true false inf NaN", // Values and built-ins,
  "char int unsigned long float double", // the types that a typedef stands for,
  "cudaMalloc cudaMemcpy", // calls that a header makes,
  "schedule", // the command's option,
  "SXM RTX GB", // and GPUs.
].join(" ");

/** Each view of a program, in each of its modes. */
const MODES = [
  { view: "hierarchy" },
  { view: "hierarchy", settings: { warps: "show" } },
  { view: "hierarchy", settings: { sms: 2, seats: 1 } },
  { view: "hierarchy", settings: { sms: 16, seats: 4, handout: "shuffled" } },
  { view: "index" },
  { view: "index", settings: { layout: "flat", labels: "thread" } },
  { view: "index", settings: { colour: "coverage", labels: "value" } },
  { view: "tiling" },
  { view: "tiling", settings: { show: "loads" } },
  { view: "tiling", settings: { show: "history" } },
  { view: "warp" },
  { view: "warp", settings: { panel: "lanes" } },
  { view: "warp", settings: { panel: "memory" } },
  { view: "data" },
  { view: "data", settings: { when: "change", zoom: 4 } },
  { view: "host", settings: { axis: "order" } },
  { view: "host", settings: { axis: "time" } },
  { view: "profile" },
  { view: "occupancy" },
  { view: "roofline" },
];
const MOMENTS = [{}, { time: "start" }, { time: 2 }, { time: "end" }];
const LAST_THREAD = { select: { block: "last", thread: "last" } };

interface Figure {
  /** Under cuda/, with the program first. A calculator has none. */
  files: string[];
  options: Record<string, unknown>;
}

function lessonFigures(): Figure[] {
  const specs = globSync("lessons/*/index.html", { cwd: SITE })
    .sort()
    .map((page) => readFileSync(join(SITE, page), "utf8"))
    .flatMap((html) => [...html.matchAll(/<warpwalk-figure[^>]*><script[^>]*>(.*?)<\/script>/gs)])
    .map(([, json]) => JSON.parse(json))
    .filter(({ files }) => !files[0]?.name.endsWith(".py"));
  // The profiles are of large launches, and the first two have every part of the picture.
  const repeats = specs.filter(({ options }) => options.view === "profile").slice(2);
  return specs
    .filter((spec) => !repeats.includes(spec))
    .map(({ files, options }) => ({ files: files.map(({ name }) => name), options }));
}

/** The deliberate mistakes that compile, each on its finding. */
function bugFigures(): Figure[] {
  return globSync("bugs/*.cu", { cwd: CUDA })
    .sort()
    .filter((file) => !/expect: (compile-error|limit)/.test(readFileSync(join(CUDA, file), "utf8")))
    .map((file) => ({ files: [file], options: { view: "finding" } }));
}

/** A program's run in a few of the modes. Over all the programs, each mode meets each moment. */
function inOtherModes({ files, options }: Figure, turn: number): Figure[] {
  const MODES_EACH = 3;
  const { args, defines, input, sliders, launch } = options;
  // A profile's program is too large to run in full.
  const runs = files.length > 0 && options.view !== "profile";
  return Array.from({ length: runs ? MODES_EACH : 0 }, (_, offset) => {
    const at = turn * MODES_EACH + offset;
    const selected = at % 3 === 0 && launch !== undefined ? LAST_THREAD : {};
    const shown = { ...MODES[at % MODES.length], ...MOMENTS[at % MOMENTS.length], ...selected };
    return { files, options: { args, defines, input, sliders, launch, ...shown } };
  });
}

const calculator = (view: string, settings: object): Figure => ({
  files: [],
  options: { view, settings },
});

const atEachMoment = ({ files, options }: Figure): Figure[] =>
  MOMENTS.map((moment) => ({ files, options: { ...options, ...moment } }));

const pseudo = mkdtempSync(join(tmpdir(), "warpwalk-pseudo-"));
writePseudoLanguage(pseudo);
const browser = await launchChromium();
const page = await pageWithFonts(browser);
after(async () => {
  await browser.close();
  rmSync(pseudo, { recursive: true });
});

/** Empty if the options do not fit the program. Unexpected findings do not stop a picture. */
function draw({ files, options }: Figure, width: number, catalogues: string): Promise<string> {
  const words = ["draw", ...files.slice(0, 1), "-Icommon", `--width=${width}`];
  const env = { ...process.env, WARPWALK_MESSAGES: catalogues };
  return new Promise((resolve, reject) => {
    execFile(
      COMMAND,
      [...words, "--options", JSON.stringify(options)],
      { cwd: CUDA, env, maxBuffer: Number.POSITIVE_INFINITY },
      (error, svg) => (svg || error?.code === BAD_OPTIONS ? resolve(svg) : reject(error)),
    ).stdin.end();
  });
}

const wordsIn = (text: string): string[] => text.match(/[a-z]{2,}…?/gi) ?? [];

/** The prose of comments and strings would excuse most English, so a string counts only if quoted. */
function* englishIn(text: string, { files, options }: Figure) {
  const sources = files.map((file) => readFileSync(join(CUDA, file), "utf8"));
  const code = sources
    .join("\n")
    .replace(/\/\/.*|"(?:[^"\\\n]|\\.)*"/g, (prose) =>
      text.includes(prose.slice(0, 6)) ? prose : "",
    );
  const unnamed = code.includes("thrust::") ? "memory" : ""; // A library's array is called that.
  const known = wordsIn(`${NAMES} ${unnamed} ${code} ${options.settings?.marks ?? ""}`);
  for (const word of new Set(wordsIn(text))) {
    const cut = word.endsWith("…");
    if (!known.some((name) => (cut ? name.startsWith(word.slice(0, -1)) : name === word)))
      yield `"${word}" is left in English`;
  }
}

const cutLabels = ({ labels }: Measured): string[] =>
  labels.map(({ text }) => text).filter((text) => text.endsWith("…"));

async function faultsOf(svg: string, figure: Figure, width: number): Promise<string[]> {
  const picture = await measure(page, svg);
  const sentence = /aria-label="([^"]*)"/
    .exec(svg)[1]
    .replaceAll("&quot;", '"')
    .replace(/&\w+;/g, " ");
  const faults = [
    ...englishIn([sentence, ...picture.labels.map(({ text }) => text)].join(" "), figure),
    ...picture.labels
      .filter(({ text }) => TRANSLATED.test(text))
      .flatMap((label) => [...misplacements(label, picture)]),
  ];
  if (!TRANSLATED.test(sentence)) faults.push("its sentence is not translated");
  const cut = cutLabels(picture);
  if (cut.length > 0) {
    const english = await measure(page, await draw(figure, width, ""));
    if (cut.length > cutLabels(english).length) faults.push(`it cuts "${cut.join('", "')}"`);
  }
  return faults;
}

/** Up to the share `mayNotFit` of the figures may ask for what their program does not have. */
async function assertSound(figures: Figure[], mayNotFit = 0): Promise<void> {
  assert.notEqual(figures.length, 0);
  const pictures = figures.flatMap((figure) => WIDTHS.map((width) => ({ figure, width })));
  const pending = pictures.values();
  const faults: string[] = [];
  const refused: string[] = [];
  const work = async () => {
    for (const { figure, width } of pending) {
      const name = `${figure.files[0] ?? ""} ${JSON.stringify(figure.options)} at ${width}`;
      const svg = await draw(figure, width, pseudo);
      if (!svg) refused.push(name);
      else for (const fault of await faultsOf(svg, figure, width)) faults.push(`${name}: ${fault}`);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  assert.deepEqual(faults.sort(), []);
  assert.ok(refused.length <= mayNotFit * pictures.length, `not drawn:\n${refused.join("\n")}`);
}

test("the fonts have Chinese characters", async () => {
  assert.ok(await hasGlyphsFor(page, "天地玄黄"), "install one, such as fonts-wqy-microhei");
});

test("measuring finds each way to misplace a label", async () => {
  const picture = await measure(
    page,
    `<svg class="ww-svg" viewBox="0 0 100 90" font-size="12"><rect y="30" width="20" height="20" rx="2"/>
      <text x="80" y="15">天地</text><text x="2" y="45">玄黄</text>
      <text x="0" y="80">宇宙</text><text x="20" y="80">12</text><text x="60" y="80">洪荒</text></svg>`,
  );
  assert.deepEqual(
    picture.labels.flatMap((label) => [...misplacements(label, picture)]),
    [
      '"天地" leaves the picture',
      '"玄黄" crosses the edge of a box',
      '"宇宙" overlaps "12"',
      '"12" overlaps "宇宙"',
    ],
  );
});

test("the lessons' figures, at several steps", () =>
  assertSound(lessonFigures().flatMap(atEachMoment)));

test("the deliberate mistakes, at their findings", () => assertSound(bugFigures()));

test("the same programs in every view and mode", () =>
  assertSound([...lessonFigures(), ...bugFigures()].flatMap(inOtherModes), 0.1));

test("the calculators, at the ends of their sliders", () =>
  assertSound(
    ["t4", "a100", "rtx5090"].flatMap((gpu) => [
      calculator("occupancy", { gpu, threads: 32, registers: 8, shared: 0, chart: "shared" }),
      calculator("occupancy", {
        gpu,
        threads: 1024,
        registers: 255,
        shared: 228,
        chart: "registers",
      }),
      calculator("roofline", { gpu, flops: 1, bytes: 32 }),
      calculator("roofline", { gpu, flops: 512, bytes: 1 }),
    ]),
  ));
