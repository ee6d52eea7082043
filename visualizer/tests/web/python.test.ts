// Telling Python from C++, and packing a script for a GPU.
import assert from "node:assert/strict";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { ROOT } from "../../../scripts/messages/catalogues.ts";
import { readFiles } from "../../../scripts/messages/files.ts";
import { isPython } from "../../web/program/language.ts";
import { chiefFirst, misnamed, recognise } from "../../web/program/recognition.ts";
import { zipScript } from "../../web/program/script_zip.ts";
import "../support/english.ts";

const named = (files) => Object.entries(files).map(([name, text]) => ({ name, text }));

test("none of the project's C++ looks like Python, and all of its scripts do", () => {
  const cpp = readFiles(ROOT, "{cuda,visualizer/tests/cases/!(rejects)}/**/*.{cu,cuh,cpp}");
  const scripts = readFiles(ROOT, "{cuda,python,scripts}/**/*.py").filter(([, text]) => text);
  assert.ok(cpp.length > 500 && scripts.length > 50);
  const names = (files, wrong) => files.filter(([, text]) => wrong(text)).map(([name]) => name);
  assert.deepEqual(
    names(cpp, (text) => recognise(text) === "python"),
    [],
  );
  assert.deepEqual(
    names(scripts, (text) => recognise(text) !== "python"),
    [],
  );
});

test("comments, and one language quoted in the other, do not mislead", () => {
  for (const [text, language] of [
    ["/*\nimport numpy as np\n@cuda.jit\n*/\nint main() {}", "cpp"],
    ["// from numba import cuda\n__global__ void k() {}", "cpp"],
    ["/**\n @param n\n */\n#include <cstdio>", "cpp"],
    ["import std;\nint main() {}", "cpp"],
    ['#include <string>\nauto s = R"(\nimport os\n)";', "cpp"],
    ["# include the /* guard\n# like __global__ in C\n@cuda.jit\ndef k(x): pass", "python"],
    ['import numpy\nsource = """\n#include <cstdio>\n"""', "python"],
    ["!pip install numba\nfrom numba import cuda  # the GPU", "python"],
    ["    @cuda.jit\n    def k(x):\n        pass", "python"],
    ["print('hello')", "python"],
    ["imp", undefined],
    ["", undefined],
  ]) {
    assert.equal(recognise(text), language, text);
  }
});

test("only a program's one source file is renamed, and a script beside C++ is data", () => {
  const script = "import numpy";
  assert.deepEqual(misnamed(named({ "a/k.cu": script, "k.h": "" })), {
    from: "a/k.cu",
    to: "a/k.py",
  });
  assert.equal(misnamed(named({ "main.py": "int main() {}" })).to, "main.cu");
  assert.equal(misnamed(named({ "main.cu": script, "more.cu": "" })), undefined);
  assert.equal(isPython(named({ "plot.py": script, "main.cu": "" })), false);
});

test("of several scripts, the one that no other imports is run", () => {
  const files = named({ "n.txt": "", "kernels.py": "", "run.py": "from kernels import add" });
  assert.deepEqual(
    chiefFirst(files).map(({ name }) => name),
    ["run.py", "kernels.py", "n.txt"],
  );
});

test("a script's zip has its constants written in, and says how to run it", () => {
  const text = "import matplotlib.pyplot as plt\nN = 1 << 4  # size\nMODE = 1\nW, H = 2, 3\n";
  const defines = { N: "64", MODE: "tiled", W: "5" };
  const program = { files: named({ "k.py": text }), args: ["a b"], defines, input: "7" };
  const zip = unzipSync(zipScript(program, []));
  assert.match(strFromU8(zip["k/k.py"]), /\nN = 64 {2}# size\nMODE = "tiled"\nW, H = 2, 3\n$/);
  assert.match(
    strFromU8(zip["k/RUN.txt"]),
    /pip install .*numba-cuda.* matplotlib\n.*\n {4}W = 5\n.*python k.py 'a b' < standard-input.txt/s,
  );
});
