// Finds C++ in the messages that a Python program can draw.
import * as ftl from "@fluent/syntax";
import type { Call } from "./calls.ts";
import type { Catalogue } from "./catalogues.ts";
import type { Problem } from "./consistency.ts";

/** The layers that serve every language. The others speak to one, and know which. */
const SHARED_CODE = /^visualizer\/src\/(machine|analysis|scene)\//;

const CXX_VOCABULARY =
  /\bcuda[A-Z]\w*|\b__[a-z]\w*|<<<|\bnvcc\b|\batomic[A-Z]\w*|(?<!cuda\.)\b(?:thread|block)Idx|\bsizeof\b|\bpointer|\bstruct\b|\bmacro\b|`(?:main|volatile|float\d?|double|int|unsigned|malloc|new)`/;

/** Ids, or their beginnings, that only a C++ program draws. */
const CXX_ONLY = `
  assume- capture- format- libc- prelude- routine- thrust-
  access-after-block access-host-function access-host-object access-null-argument
  access-shallow-copy access-stale-element access-thrust-
  aliasing-foreign-local aliasing-pointer- aliasing-restrict
  cooperation-copy-direction cooperation-event- cooperation-many-pending cooperation-no-sync-depth
  cooperation-ordinary-launch cooperation-own-streams cooperation-private-memory
  cooperation-timed-event cooperation-too-many-pending cooperation-wait-removed
  ignored-null-result
  machine-free- machine-null-function machine-set-function-pointer machine-wild-function
  memcpy-check-pointers memcpy-fill-on-host memcpy-height memcpy-kernel-heap memcpy-null-
  memcpy-swapped- memcpy-symbol-
  overrun-pointer-itself queued-free-
  remedy-child- remedy-graph-edge remedy-parent- remedy-siblings remedy-volatile-
  runtime-inside-registered runtime-no-arguments runtime-not-a-kernel runtime-not-a-symbol
  runtime-not-global runtime-null- runtime-placeholder unsynced-pipeline
`
  .trim()
  .split(/\s+/);

/** By `id` or `id.attribute`. */
function patternsOf(catalogues: Catalogue[]): Map<string, string> {
  const patterns = new Map<string, string>();
  for (const { text, resource } of catalogues) {
    const add = (path: string, { span }: ftl.Pattern): unknown =>
      patterns.set(path, text.slice(span?.start, span?.end));
    for (const entry of resource.body) {
      if (!(entry instanceof ftl.Message)) continue;
      if (entry.value) add(entry.id.name, entry.value);
      for (const { id, value } of entry.attributes) add(`${entry.id.name}.${id.name}`, value);
    }
  }
  return patterns;
}

export function findCxx(english: Catalogue[], python: Catalogue[], calls: Call[]): Problem[] {
  const ids = calls.flatMap(({ file, ids }) => (SHARED_CODE.test(file) ? ids : []));
  const shared = english.filter(({ stem }) => ids.some((id) => id.startsWith(`${stem}-`)));
  return [...new Map([...patternsOf(shared), ...patternsOf(python)])].flatMap(([path, text]) => {
    const word = CXX_VOCABULARY.exec(text.replace(/\{ [$\w.-]+ \}|\$\w+|\[[\w-]+\] /g, ""))?.[0];
    if (!word || CXX_ONLY.some((start) => path.startsWith(start))) return [];
    return [{ place: `python/${path.split("-")[0]}.ftl`, what: `${path} says ${word} to Python` }];
  });
}
