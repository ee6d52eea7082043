// Reading what learners bring: files in any encoding, file names and command lines.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { exactText } from "../../web/program/data.ts";
import { decodeSource } from "../../web/program/decode.ts";
import { decodeNetpbm, encodeNetpbm } from "../../web/program/netpbm.ts";
import { cutPart, dropMarkers } from "../../web/program/parts.ts";
import { isFileName, toFileName } from "../../web/program/program.ts";
import { joinWords, parseDefines, splitWords } from "../../web/program/words.ts";
import "../support/english.ts";

test("source files are decoded whatever their encoding", async () => {
  const module = await import(join(dirname(process.env.WARPWALK_WASM), "charset.js"));
  const charset = await module.default();
  for (const [bytes, text] of [
    [Buffer.from("\ufeffint 线程;\r\n"), "int 线程;\n"],
    [Buffer.from("\ufeffint é;", "utf16le"), "int é;"],
    [Buffer.from("int x;", "utf16le").swap16(), "int x;"],
    [Buffer.from("// données", "latin1"), "// données"],
    [Buffer.from("2f2fcfdfb3cc", "hex"), "//线程"],
    [Buffer.from("2f2fb0f5a6e6bafc", "hex"), "//執行緒"],
    [Buffer.from("7f454c460201010000", "hex"), undefined],
  ]) {
    assert.equal(decodeSource(bytes, charset)?.text, text);
  }
});

test("data is held as text only if an editor would keep its bytes", () => {
  assert.equal(exactText(Buffer.from("1,线程\n")), "1,线程\n");
  for (const bytes of ["1\r\n", "\ufeff1", "1\0", [0x31, 0xe9]])
    assert.equal(exactText(Buffer.from(bytes)), undefined);
});

test("a PGM or a PPM of any kind is decoded, unless it is cut short", () => {
  const pixelsOf = (text) => decodeNetpbm(Buffer.from(text, "latin1"));
  for (const text of [
    "P5\n2 1\n255\n\x00\x33",
    "P5 # a comment\n2 1 65535\n\x00\x00\x33\x33",
    "P2\r\n2 1\r\n15\r\n0 3\r\n",
    "P3\n2 1\n255\n0 0 0  51 51 51\n",
  ])
    assert.deepEqual([...pixelsOf(text).data], [0, 0, 0, 255, 51, 51, 51, 255], text);
  assert.equal(pixelsOf("P6\n99999 99999\n255\n123"), undefined);
  const colours = pixelsOf("P6 2 1 255\n\xff\x00\x00\x0a\xff\x00");
  const encoded = (channels) => Buffer.from(encodeNetpbm(colours, channels)).toString("latin1");
  assert.equal(encoded(3), "P6\n2 1\n255\n\xff\x00\x00\x0a\xff\x00");
  assert.equal(encoded(1), "P5\n2 1\n255\n\x4c\x99");
});

test("any name on a disk becomes a usable one", () => {
  for (const name of ["..", "-rf.cu", 'a"; b.cu', "$(x).cu", "a\\b.h", ""]) {
    assert.equal(isFileName(name), false, name);
    assert.ok(isFileName(toFileName(name)), name);
  }
  assert.equal(toFileName("作业 (1).cu"), "作业 (1).cu");
});

test("words survive the page and a shell unchanged", () => {
  const words = ["--n=5", "two words", "", `it's "so"`, "$HOME;*"];
  assert.deepEqual(splitWords(joinWords(words)), words);
  const printed = execFileSync("sh", ["-c", `printf '%s\\n' ${joinWords(words)}`]);
  assert.equal(String(printed), `${words.join("\n")}\n`);
  assert.throws(() => splitWords('a "b'), /never closed/);
});

test("definitions are read with or without -D", () => {
  assert.deepEqual(parseDefines(["-DTILE=4", "FIXED"]), { TILE: "4", FIXED: "1" });
  assert.deepEqual(parseDefines(splitWords("-D TILE=4 -D FIXED")), { TILE: "4", FIXED: "1" });
  assert.throws(() => parseDefines(["N=1", "-D"]), /“-D” defines no macro/);
  assert.throws(() => parseDefines(["4=TILE"]), /defines no macro/);
});

test("a part is cut out with its line number, and goes back in", () => {
  const text = "a\n// [kernel]\nb\nc\n// [/kernel]\nd";
  const { before, body, after, firstLine } = cutPart(text, "kernel");
  assert.deepEqual([body, firstLine, before + body + after], ["b\nc", 3, text]);
  assert.equal(cutPart(text, undefined).body, text);
  assert.equal(dropMarkers(text), "a\nb\nc\nd");
});
