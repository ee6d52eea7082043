// The check of the catalogues finds each kind of slip, and the pseudo-language is what it claims.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Catalogue } from "../../visualizer/web/text/catalogue.ts";
import { findCalls, findPreludeCalls } from "../messages/calls.ts";
import { catalogueOf } from "../messages/catalogues.ts";
import { findProblems, findTranslationProblems } from "../messages/consistency.ts";
import { findProse } from "../messages/prose.ts";
import { pseudoTranslate } from "../messages/pseudo.ts";
import { findCxx } from "../messages/vocabulary.ts";

const LEAK = `leak-one = \`{ $name }\` holds { leak-bytes }
    .advice = Call { $free }.
leak-bytes = { $bytes } bytes
`;

function problems(code, catalogue = LEAK) {
  const found = findProblems([catalogueOf("leak", catalogue)], findCalls("a.cpp", code));
  return found.map(({ place, what }) => `${place}: ${what}`);
}

const RIGHT = 'msg("leak-one", {{"name", f(a, ")")}, {"bytes", 1\'000}, {"free", \'(\'}})';

test("right calls pass in every language", () => {
  for (const code of [
    RIGHT,
    'msg("leak-one", { name, bytes: sum([1, 2]) * 4, /* "," */ free })',
    'msg("leak-one", name=x, bytes=f(a=1), free="y")',
    `${RIGHT}; // msg("leak-gone")`,
  ]) {
    assert.deepEqual(problems(code), [], code);
  }
});

test("in Python `//` divides, and a docstring calls nothing", () => {
  const code = `"""Not msg("leak-doc")."""
msg("leak-one", name=x, bytes=n // 8, free="#")  # msg("leak-gone")`;
  assert.deepEqual(findCalls("a.py", code), [
    { file: "a.py", line: 2, ids: ["leak-one"], names: ["name", "bytes", "free"] },
  ]);
});

test("an id that is missing or unused is named", () => {
  assert.deepEqual(problems(`${RIGHT};\nId("leak-two")`), ["a.cpp:2: no catalogue has leak-two"]);
  assert.deepEqual(problems('msg("leak-bytes", { bytes })'), ["leak.ftl:1: leak-one is not used"]);
});

test("wrong arguments are named, through attributes and references too", () => {
  assert.deepEqual(problems('msg("leak-one", {{"name", x}, {"size", 4}})'), [
    "a.cpp:1: leak-one needs $free",
    "a.cpp:1: leak-one needs $bytes",
    "a.cpp:1: leak-one takes no $size",
  ]);
});

test("a catalogue that a formatter could not read is refused", () => {
  for (const [entry, problem] of [
    ["leak-x = { $n ->\n  [one] a\n  }", /default/],
    ["leak-x = { DATETIME($n) }", /the function DATETIME/],
    ["leak-x = { -brand }", /a term/],
    ["leak-x = a\nleak-x = b", /defined twice/],
    ["other-x = a", /must begin with leak-/],
  ]) {
    assert.match(problems('Id("leak-x")', entry).join(), problem);
  }
});

test("a translation is held to the English's ids and arguments", () => {
  const check = (text) =>
    findTranslationProblems([catalogueOf("leak", text)], [catalogueOf("leak", LEAK)]).map(
      ({ what }) => what,
    );
  assert.deepEqual(check("leak-one = { leak-size }：{ $name }\nleak-size = { $bytes } 字节"), []);
  assert.deepEqual(check("leak-one = { $nmae }"), ["leak-one is given no $nmae"]);
  assert.deepEqual(check("leak-two = { leak-gone }"), [
    "no catalogue has leak-gone",
    "the English has no leak-two",
  ]);
});

test("C++ in a message of the shared layers needs a Python wording", () => {
  const english = [catalogueOf("shop", "shop-full = no room\n    .advice = Call `cudaFree`.\n")];
  const found = (dialect, file = "visualizer/src/machine/a.cpp") =>
    findCxx(english, [catalogueOf("shop", dialect)], findCalls(file, 'msg("shop-full")')).map(
      ({ what }) => what,
    );
  assert.deepEqual(found("shop-full = full\n"), ["shop-full.advice says cudaFree to Python"]);
  assert.deepEqual(found("shop-full =\n    .advice = Use `del`.\n"), []);
  assert.deepEqual(found("", "visualizer/src/lang/a.cpp"), []);
});

test("the prelude's strings count as calls", () => {
  const calls = findPreludeCalls("string", 'f("prelude-a");\nf("prelude-b " #name);');
  assert.deepEqual(
    calls.flatMap(({ ids, names }) => [...ids, ...names]),
    ["prelude-a", "prelude-b", "name"],
  );
});

test("wording in code is found, and names and comments are not", () => {
  const code = '// "in a comment"\nf("vector sort ", \'"\');\nf(name + " is never freed");';
  assert.deepEqual(
    findProse("a.cpp", code).map(({ place }) => place),
    ["a.cpp:3"],
  );
});

test("the pseudo-language is wide, has no spaces, and turns its arguments round", () => {
  const catalogue = new Catalogue("en");
  catalogue.add(pseudoTranslate("x = Thread { $thread } writes `{ $array }[i + 1]`, twice."));
  const text = catalogue.format("x", { thread: 7, array: "out" });
  assert.match(text, /^\p{Script=Han}+`out\[i \+ 1\]`\p{Script=Han}+7，\p{Script=Han}+。$/u);
});
