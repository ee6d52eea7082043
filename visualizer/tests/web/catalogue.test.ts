// The browser's formatter, which must agree with the C++ one about what a catalogue means.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Catalogue } from "../../web/text/catalogue.ts";

function catalogue(source: string): Catalogue {
  const made = new Catalogue("en");
  made.add(source);
  return made;
}

test("a number is plain digits unless NUMBER groups it", () => {
  const words = catalogue("a-size = { $n } is { NUMBER($n) }");
  assert.equal(words.format("a-size", { n: 1048576 }), "1048576 is 1,048,576");
});

test("plurals and booleans select, and a reference shares the arguments", () => {
  const words = catalogue(`
a-bytes =
    { $n ->
        [one] 1 byte
       *[other] { $n } bytes
    }
a-use =
    { $write ->
        [true] { CAPITAL($who) } writes { a-bytes }
       *[false] { CAPITAL($who) } reads { a-bytes }
    }
`);
  const who = "the host";
  assert.equal(words.format("a-use", { write: true, who, n: 1 }), "The host writes 1 byte");
  assert.equal(words.format("a-use", { write: false, who, n: 4 }), "The host reads 4 bytes");
});

test("a translation replaces what it has, and a missing message shows as its id", () => {
  const words = catalogue("a-run = Run\na-stop = Stop");
  words.add("a-run = 运行");
  const shown = ["a-run", "a-stop", "a-lost"].map((id) => words.format(id));
  assert.deepEqual(shown, ["运行", "Stop", "a-lost"]);
});
