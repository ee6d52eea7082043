// The packs hold every resource that the module can ask for, and what is needed together is together.
import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogueOf, ENGLISH, readCatalogues } from "../messages/catalogues.ts";
import { allCalls } from "../messages/uses.ts";
import { readResources } from "../resources/files.ts";
import { packResources } from "../resources/packs.ts";

const resources = readResources();
const packs = packResources(resources);
const packsOf = (path) => packs.filter(({ paths }) => paths.includes(path));

/** The packs that including a header downloads, beyond the preloaded ones. */
function downloadsFor(header) {
  const paths = new Set([`prelude/${header}`]);
  for (const path of paths) {
    for (const [, name] of resources.get(path)?.matchAll(/^#include <(.+)>/gm) ?? []) {
      paths.add(`prelude/${name}`);
    }
  }
  const optional = [...paths].flatMap(packsOf).filter(({ core }) => !core);
  return [...new Set(optional.map(({ name }) => name))];
}

test("each header, and each catalogue that the module's code names, is in exactly one pack", () => {
  const headers = [...resources.keys()].filter((path) => path.startsWith("prelude/"));
  const catalogues = allCalls()
    .filter(
      ({ file }) => /^(python|visualizer\/(src|prelude))\//.test(file) && !file.includes("/cli/"),
    )
    .flatMap(({ ids }) => ids.map((id) => `messages/en/${id.split("-")[0]}.ftl`));
  assert.ok(headers.includes("prelude/vector") && catalogues.includes("messages/en/join.ftl"));
  const misplaced = [...headers, ...catalogues].filter((path) => packsOf(path).length !== 1);
  assert.deepEqual(misplaced, []);
});

test("what every sample includes is preloaded, and the rest of the standard library is one download", () => {
  assert.deepEqual(downloadsFor("cuda_runtime.h"), []);
  assert.deepEqual(downloadsFor("vector"), []);
  assert.deepEqual(downloadsFor("map"), ["headers-std.json"]);
  assert.deepEqual(downloadsFor("bits/stdc++.h"), ["headers-std.json"]);
  assert.deepEqual(downloadsFor("cuda_bf16.h"), ["headers-extra.json"]);
});

test("a library downloads no other library's headers, nor lesson 1 its words", () => {
  const libraries = {
    "thrust/detail/all.h": "thrust",
    "cublas_v2.h": "cublas",
    "curand_kernel.h": "curand",
    "torch/extension.h": "torch",
    "cuda/textures.h": "textures",
  };
  const packsOfLibraries = Object.values(libraries).map((name) => `headers-${name}.json`);
  for (const [header, name] of Object.entries(libraries)) {
    const fetched = downloadsFor(header).filter((pack) => packsOfLibraries.includes(pack));
    assert.deepEqual(fetched, [`headers-${name}.json`]);
  }
  assert.equal(packsOf("messages/en/routine.ftl")[0].name, "libraries-en.ftl");
  assert.equal(packsOf("messages/en/guess.ftl")[0].name, "harness-en.ftl");
});

test("Python's words are one download, which no C++ program makes", () => {
  const dialect = [...resources.keys()].filter((path) => path.startsWith("messages/en/python/"));
  assert.ok(dialect.length > 0);
  const names = [...dialect, "messages/en/python.ftl"].flatMap(packsOf).map(({ name }) => name);
  assert.deepEqual(new Set(names), new Set(["python-en.ftl"]));
  assert.equal(names.length, dialect.length + 1);
});

test("no pack has two catalogues of one stem, since the worker picks them out by it", () => {
  for (const { language, paths } of packs) {
    const stems = paths.map((path) => path.split("/").at(-1));
    if (language) assert.deepEqual(stems, [...new Set(stems)]);
  }
});

test("a catalogue loses its comments, and none of its messages", () => {
  const entries = (resource) => resource.body.filter(({ type }) => type === "Message");
  for (const { stem, resource } of readCatalogues(ENGLISH)) {
    const stripped = catalogueOf(stem, resources.get(`messages/en/${stem}.ftl`)).resource;
    assert.equal(stripped.body.length, entries(resource).length, stem);
    for (const [at, entry] of entries(resource).entries()) {
      assert.ok(entry.equals(stripped.body[at], ["span", "comment"]), entry.id.name);
      assert.equal(stripped.body[at].comment, null);
    }
  }
});
