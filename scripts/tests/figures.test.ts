// Takes every figure of the built site through its sliders, menus and views, in the WebAssembly
// module alone: a browser would take minutes over as many pictures.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cutTexts, valuesIn } from "../../visualizer/tests/browser/labels.ts";
import { loadModule } from "../../visualizer/tests/support/module.ts";
import { loadPython } from "../../visualizer/tests/support/python.ts";
import { FLAG, KIND, ROLES, shapesIn } from "../../visualizer/web/picture/shape.ts";

const FOLDER = process.env.WARPWALK_SITE ?? "site";
const FIGURE = /<warpwalk-figure[^>]*--around:(\d+)px[^>]*><script[^>]*>(.*?)<\/script>/gs;
const [WIDE, NARROW] = [720, 360];
const WINDOW_ROOM = 800 - 48; // Under the header.
const LEAST_CODE = 4 * 18;
const MONO_AND_CENTRED = FLAG.mono | FLAG.centred;

const warpwalk = await loadModule(undefined, await loadPython());
const session = new warpwalk.Session();

function call(op, request = {}) {
  const reply = JSON.parse(session.request(JSON.stringify({ op, ...request })));
  assert.equal(reply.error, undefined);
  return reply.progress ? call("advance", { milliseconds: 1000 }) : reply;
}

function draw(width, time, hover) {
  const frame = call("frame", { width, time, hover });
  const drawing = { ...frame, cells: [], texts: [], rings: [] };
  for (const { kind, role, flags, x, y, w, h, text } of shapesIn(session.shapes())) {
    const label = (flags & MONO_AND_CENTRED) === MONO_AND_CENTRED;
    if (kind === KIND.fill) drawing.cells.push([x, y, w, h]);
    if (kind === KIND.outline && ROLES[role] === "ink") drawing.rings.push([x, y, w, h]);
    if (kind === KIND.text) drawing.texts.push({ text: frame.texts[text], at: [x, y], label });
  }
  return drawing;
}

/** Each slider at every position with the others at rest, and all at either end together. */
function positionsOf(sliders = []) {
  const stops = sliders.map(
    ({ values, min, max, step = 1 }) =>
      values ?? Array.from({ length: (max - min) / step + 1 }, (_, at) => min + at * step),
  );
  const ends = (end) =>
    Object.fromEntries(sliders.map(({ name }, at) => [name, stops[at].at(end)]));
  const alone = sliders.flatMap(({ name }, at) => stops[at].map((value) => ({ [name]: value })));
  return sliders.length > 1 ? [...alone, ends(0), ends(-1)] : alone.length > 0 ? alone : [{}];
}

/** The present state, and the one after each choice of a view or from a menu. */
function* choicesFrom(state) {
  yield ["", state];
  for (const { name, value, choices } of [
    ...state.controls,
    { name: "view", value: state.view, choices: state.views },
  ]) {
    for (const choice of choices.filter((other) => other.value !== value)) {
      yield [`${name}=${choice.value}`, call("set", { name, value: choice.value }).state];
      call("set", { name, value });
    }
  }
}

function* layoutFaults({ time, steps }, room) {
  const times = [...new Set([time, steps])];
  const [wide, narrow] = [WIDE, NARROW].map((width) => times.map((at) => draw(width, at)));
  if (wide[0].height > room) yield `is ${wide[0].height - room} px too high`;
  for (const at of times.keys()) {
    const dropped = valuesIn(wide[at]).length - valuesIn(narrow[at]).length;
    if (dropped > 0) yield `drops ${dropped} values`;
    for (const text of cutTexts(narrow[at])) yield `cuts "${text}"`;
  }
}

/** A value that answers to the pointer gets the mark. */
function* pointingFaults({ time, view }) {
  for (const width of [WIDE, NARROW]) {
    for (const { text, at } of valuesIn(draw(width, time))) {
      const [x, y] = [at[0], at[1] - 3];
      const { pointing, rings } = draw(width, time, { x, y });
      const marks = ([left, top, w, h]) => x > left && x < left + w && y > top && y < top + h;
      if (pointing && !rings.some(marks)) yield `marks another cell than ${text} in ${view}`;
    }
  }
}

for (const file of globSync("**/index.html", { cwd: FOLDER }).sort()) {
  const html = readFileSync(join(FOLDER, file), "utf8");
  const figures = [...html.matchAll(FIGURE)];
  assert.equal(figures.length, html.split("<warpwalk-figure").length - 1, file);
  for (const [, around, json] of figures) {
    const { title, files, options, height } = JSON.parse(json);
    const room = WINDOW_ROOM - around - (options.edit ? LEAST_CODE : 0);
    const load = (values) => call("load", { files, options, values, height, lenient: true }).state;

    test(`${file}: ${title}, ${files[0]?.name ?? ""}`, () => {
      const faults = new Set();
      for (const values of positionsOf(options.sliders)) {
        for (const [choice, state] of choicesFrom(load(values))) {
          for (const fault of layoutFaults(state, room)) {
            faults.add(`${JSON.stringify(values)} ${choice} ${fault}`);
          }
        }
      }
      for (const [, state] of choicesFrom(load({}))) {
        // The other views may mark a cell's block, or a lane's source, in the cell's place.
        if (state.view === "index" || state.view === "tiling") {
          for (const fault of pointingFaults(state)) faults.add(fault);
        }
      }
      assert.deepEqual([...faults], []);
    });
  }
}
