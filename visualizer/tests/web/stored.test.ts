// What learners keep: share links, drafts, edits and progress. The fixtures are each version of
// each format, and must stay readable for ever.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { deflateSync } from "node:zlib";
import { idOf } from "../../web/program/data.ts";
import { Drafts } from "../../web/store/drafts.ts";
import { Edits } from "../../web/store/edits.ts";
import { decodeFragment, encodeFragment, encodeWithData } from "../../web/store/link.ts";
import { PROGRESS_KEY, ProgressStore } from "../../web/store/progress.ts";
import "../support/english.ts";
import { blockedStorage, memoryStorage } from "./memory_storage.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const { title, program, options } = JSON.parse(fixture("draft-v1.json"));
const project = { title, program, options };
const withFile = (name, text) => ({ ...project, program: { ...program, files: [{ name, text }] } });
const EVERY_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => byte);
const withData = { ...project, program: JSON.parse(fixture("draft-v2.json")).program };
const fragmentOf = (data) => `#v1=${deflateSync(JSON.stringify(data)).toString("base64url")}`;

describe("share links", () => {
  test("version 1 opens, and a new link carries the same", async () => {
    assert.deepEqual(await decodeFragment(fixture("link-v1.txt").trim()), project);
    assert.deepEqual(await decodeFragment(await encodeFragment(project)), project);
  });

  test("version 2 opens with its data, and only a program with data gets it", async () => {
    const linked = await decodeFragment(fixture("link-v2.txt").trim());
    assert.deepEqual(linked, { ...withData, contents: [EVERY_BYTE] });
    assert.equal(idOf(EVERY_BYTE), linked.program.data[0].id);
    assert.match(await encodeFragment(project), /^#v1=/);
  });

  test("a link holds the data that fits, and names the rest", async () => {
    const photo = new Uint8Array(randomBytes(60_000));
    const data = [
      { name: "photo.jpg", size: photo.length, id: idOf(photo) },
      ...withData.program.data,
    ];
    const both = { ...project, program: { ...program, data } };
    const bytesOf = (id) => [photo, EVERY_BYTE].find((bytes) => idOf(bytes) === id);
    const { fragment, left } = await encodeWithData(both, bytesOf);
    assert.deepEqual(left, ["photo.jpg"]);
    assert.deepEqual(await decodeFragment(fragment), { ...both, contents: [EVERY_BYTE] });
  });

  const good = fragmentOf(project);
  const bad = [
    ["cut short", good.slice(0, -9), /damaged/],
    ["with a wrong checksum", `${good.slice(0, -4)}AAA${good.at(-1)}`, /damaged/],
    ["that is not base64", "#v1=%%%", /damaged/],
    ["from a later version", "#v3=abc", /newer Warpwalk/],
    ["that is too long", `#v1=${"A".repeat(70_000)}`, /a link holds 64,000/],
    ["that unpacks to too much", fragmentOf(withFile("a.cu", " ".repeat(9e6))), /larger than/],
    ["without a program", fragmentOf({ title }), /program is missing/],
    ["with a path that leaves its folder", fragmentOf(withFile("../a.cu", "")), /file name/],
  ];
  for (const [what, fragment, message] of bad) {
    test(`a link ${what} says so`, () => assert.rejects(decodeFragment(fragment), message));
  }

  test("a program too large for a link gets none", async () => {
    const noise = withFile("a.cu", randomBytes(60_000).toString("hex"));
    await assert.rejects(encodeFragment(noise), /a link holds/);
  });
});

describe("drafts", () => {
  const edit = (drafts, draft, text) => {
    draft.program.files[0].text = text;
    draft.edited = true;
    return drafts.save(draft);
  };
  const texts = (drafts) => drafts.list().map((draft) => draft.program.files[0].text);

  test("version 1 is read, and what cannot be read is left alone", () => {
    const area = memoryStorage();
    area().setItem("warpwalk.draft.a", fixture("draft-v1.json"));
    area().setItem(
      "warpwalk.draft.b",
      fixture("draft-v2.json").replace('"version": 2', '"version": 3'),
    );
    const drafts = new Drafts(area, memoryStorage());
    assert.deepEqual(drafts.last().program, program);
    drafts.create(project);
    assert.equal(drafts.unreadable, 1);
  });

  test("a draft is of version 2 only while it has data", () => {
    const area = memoryStorage();
    area().setItem("warpwalk.draft.a", fixture("draft-v2.json"));
    const drafts = new Drafts(area, memoryStorage());
    const draft = drafts.last();
    const [{ id }] = draft.program.data;
    drafts.resume(draft);
    const saved = () => {
      drafts.save(draft);
      const stored = JSON.parse(area().getItem("warpwalk.draft.a"));
      return [stored.version, stored.program, drafts.needs(id)];
    };
    assert.deepEqual(saved(), [2, withData.program, true]);
    delete draft.program.data;
    assert.deepEqual(saved(), [1, program, false]);
  });

  test("opening a program keeps edited drafts and drops those only looked at", () => {
    const drafts = new Drafts(memoryStorage(), memoryStorage());
    edit(drafts, drafts.create(project), "mine");
    drafts.save(drafts.create(withFile("a.cu", "first sample")));
    drafts.save(drafts.create(withFile("a.cu", "second sample")));
    assert.deepEqual(texts(drafts).sort(), ["mine", "second sample"]);
  });

  test("two tabs that change one draft end with two", () => {
    const area = memoryStorage();
    const [left, right] = [0, 1].map(() => new Drafts(area, memoryStorage()));
    const ours = left.create(project);
    edit(left, ours, "shared");
    const theirs = right.last();
    right.resume(theirs);
    assert.equal(edit(left, ours, "left").forked, false);
    assert.equal(edit(right, theirs, "right").forked, true);
    assert.equal(edit(right, theirs, "right again").forked, false);
    assert.deepEqual(texts(left).sort(), ["left", "right again"]);
    assert.equal(left.last().program.files[0].text, "left");
  });

  test("a change of picture never undoes another tab's edit", () => {
    const area = memoryStorage();
    const [left, right] = [0, 1].map(() => new Drafts(area, memoryStorage()));
    const ours = left.create(project);
    edit(left, ours, "shared");
    const theirs = right.last();
    right.resume(theirs);
    edit(left, ours, "left");
    right.saveOptions({ ...theirs, options: { view: "host" } });
    assert.deepEqual(texts(left), ["left"]);
  });

  test("a name and breakpoints from one tab outlast edits in another", () => {
    const area = memoryStorage();
    const [left, right] = [0, 1].map(() => new Drafts(area, memoryStorage()));
    const ours = left.create(project);
    edit(left, ours, "shared");
    const theirs = right.last();
    right.resume(theirs);
    const breakpoints = [{ line: 1, condition: "i == 3" }];
    left.save(Object.assign(ours, { title: "Renamed", options: { breakpoints } }));
    right.saveOptions({ ...theirs, options: { ...theirs.options, view: "host" } });
    for (const text of ["right", "right again"]) edit(right, theirs, text);
    const [only, ...others] = left.list();
    assert.deepEqual([only.title, only.options.breakpoints, others], ["Renamed", breakpoints, []]);
    assert.deepEqual(texts(left), ["right again"]);
  });

  test("a link or a file is kept, and only once", () => {
    const drafts = new Drafts(memoryStorage(), memoryStorage());
    for (const text of ["first", "second", "first"]) {
      const draft = drafts.adopt(withFile("a.cu", text));
      drafts.resume(draft);
      drafts.save(draft);
    }
    drafts.create(project);
    assert.deepEqual(texts(drafts).sort(), ["first", "second"]);
  });

  for (const [cause, area] of [
    [/full/, memoryStorage(10)],
    [/blocks/, blockedStorage],
  ]) {
    test(`storage that fails (${cause.source}) is named, and the draft stays in memory`, () => {
      const drafts = new Drafts(area, area);
      assert.match(edit(drafts, drafts.create(project), "mine").failure, cause);
      drafts.create(project);
      assert.deepEqual(texts(drafts), ["mine"]);
      assert.ok(drafts.atRisk);
    });
  }
});

describe("edits", () => {
  const { version: _, ...edit } = JSON.parse(fixture("edit-v1.json"));
  const holding = (text) => {
    const area = memoryStorage();
    area().setItem("warpwalk.edit.a", text);
    return [new Edits(area), area()];
  };

  test("version 1 is read, and outlives a change to its sample", () => {
    const [edits] = holding(fixture("edit-v1.json"));
    assert.deepEqual(edits.load("a"), edit);
    const later = { ...edit, saved: edit.saved + 1, original: "int m;", text: "int m = 3;" };
    assert.equal(edits.saveFor("a", later.original, later), undefined);
    assert.deepEqual(
      edits.list().map((each) => each.edit),
      [later, edit],
    );
  });

  test("a later version is never overwritten, and a damaged edit is set aside", () => {
    const [newer, untouched] = holding('{"version":2}');
    assert.match(newer.saveFor("a", edit.original, edit), /newer/);
    assert.equal(untouched.getItem("warpwalk.edit.a"), '{"version":2}');
    const [damaged, storage] = holding("{oops");
    assert.equal(damaged.saveFor("a", edit.original, edit), undefined);
    assert.ok([0, 1].some((at) => storage.getItem(storage.key(at)) === "{oops"));
  });
});

describe("progress", () => {
  const exported = fixture("progress-v1.json");

  test("version 1 is imported, and exported as it came", () => {
    const store = new ProgressStore(memoryStorage());
    store.import(exported);
    assert.deepEqual(JSON.parse(store.export()), JSON.parse(exported));
  });

  test("an import keeps later text and adds what was earned", () => {
    const store = new ProgressStore(memoryStorage());
    store.saveAnswer("first", { text: "later" });
    store.saveAnswer("second", { text: "only here" });
    store.import(exported.replaceAll("1790000000000", "5"));
    const { text, solved, hints } = store.answer("first");
    assert.deepEqual([text, solved, hints], ["later", true, 2]);
    assert.equal(store.answer("second").text, "only here");
  });

  test("an import names and keeps the text that it replaces, and can be undone", () => {
    const store = new ProgressStore(memoryStorage());
    store.saveAnswer("first", { text: "works", solved: true, passed: "works" });
    const before = store.export();
    const { replaced, undo } = store.import(exported.replaceAll("1790000000000", "9".repeat(15)));
    assert.deepEqual(replaced, ["first"]);
    const merged = store.answer("first");
    assert.equal(merged.text, JSON.parse(exported).answers.first.text);
    assert.deepEqual([merged.passed, merged.replaced], ["works", "works"]);
    undo();
    assert.equal(store.export(), before);
  });

  const fileWith = (text, saved) =>
    JSON.stringify({
      ...JSON.parse(exported),
      answers: { first: { text, solved: false, hints: 0, saved } },
    });

  test("no text is lost to a run of imports, later or older, and none is kept twice", () => {
    const store = new ProgressStore(memoryStorage());
    store.saveAnswer("first", { text: "mine" });
    store.import(fileWith("file 1", Date.now() + 1000));
    store.import(fileWith("file 2", Date.now() + 2000));
    for (const _ of [1, 2]) {
      const { replaced, kept } = store.import(fileWith("old", 5));
      assert.deepEqual([replaced, kept], [[], ["first"]]);
    }
    const { text, replaced, others } = store.answer("first");
    assert.deepEqual([text, replaced, others], ["file 2", "mine", ["file 1", "old"]]);

    const elsewhere = new ProgressStore(memoryStorage());
    elsewhere.import(store.export());
    assert.deepEqual(elsewhere.answer("first"), store.answer("first"));
  });

  test("undoing an import leaves alone what was typed after it", () => {
    const store = new ProgressStore(memoryStorage());
    const { undo } = store.import(exported);
    store.saveAnswer("first", { text: "typed since" });
    undo();
    assert.equal(store.answer("first").text, "typed since");
  });

  test("a bad import changes nothing and says why", () => {
    const store = new ProgressStore(memoryStorage());
    store.saveAnswer("mine", { text: "kept" });
    const before = store.export();
    for (const [text, message] of [
      [exported.slice(0, 50), /not JSON/],
      [fixture("draft-v1.json"), /format is missing/],
      ...["[]", "null", '{"name": "x"}', '{"version": 3}'].map((json) => [
        json,
        /not a file that Export/,
      ]),
      [exported.replace('"version": 1', '"version": 2'), /newer/],
      [exported.replace("true", '"yes"'), /answers\.first\.solved is wrong/],
    ]) {
      assert.throws(() => store.import(text), message);
      assert.equal(store.export(), before);
    }
  });

  test("later progress is never overwritten, and damaged progress is set aside", () => {
    const area = memoryStorage();
    const store = new ProgressStore(area);
    area().setItem(PROGRESS_KEY, '{"version":2}');
    assert.match(store.saveAnswer("a", { hints: 1 }), /newer/);
    assert.equal(area().getItem(PROGRESS_KEY), '{"version":2}');
    area().setItem(PROGRESS_KEY, "{oops");
    assert.equal(store.saveAnswer("a", { hints: 1 }), undefined);
    assert.equal(area().getItem(`${PROGRESS_KEY}.damaged`), "{oops");
  });
});
