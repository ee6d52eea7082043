// Groups the resources into packs, so that what is needed together costs one request. A pack of
// headers is JSON, by path. A pack of catalogues is their Fluent text, one after another.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findCalls } from "../messages/calls.ts";
import { LANGUAGES, ROOT } from "./files.ts";

export interface Pack {
  /** Such as "headers-std.json" or "errors-en.ftl". */
  name: string;
  /** Of a pack of catalogues. */
  language?: string;
  /** Whether every run needs it. */
  core: boolean;
  paths: string[];
  text: string;
}

type Resources = Map<string, string>;

/** What every program includes, without saying so. */
const RUNTIME_HEADER = "prelude/cuda_runtime.h";

/** Any other header goes into the first pack whose pattern fits its path. */
const HEADER_PACKS = {
  std: /^prelude\/(\w+$|std\/|bits\/)/,
  extra: /^prelude\//,
};

/**
 * The code that raises a catalogue's messages decides its pack, and the first row to claim it has
 * it. Those of the command, the page and the site's build are in none.
 */
const CATALOGUE_PACKS = {
  core: "visualizer/src/{text/**,scene/**,analysis/*,analysis/!(checks|races|grader)/**}",
  findings: "visualizer/src/{machine,analysis/checks,analysis/races}/**",
  errors: "visualizer/src/lang/**",
  grading: "visualizer/src/analysis/grader/**",
};

/** `start`, and everything that `next` leads to from there. */
function closure(start: string[], next: (each: string) => string[]): string[] {
  const reached = new Set(start);
  for (const each of reached) for (const found of next(each)) reached.add(found);
  return [...reached];
}

const captures = (text = "", pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, captured = ""]) => captured);

/** Shares out the items: each goes to the first group that lists it. */
function firstClaims(groups: [string, string[]][]): [string, string[]][] {
  const taken = new Set<string>();
  const take = (item: string): boolean => !taken.has(item) && Boolean(taken.add(item));
  return groups.map(([name, items]) => [name, items.filter(take).sort()]);
}

function headerPacks(resources: Resources): Pack[] {
  const included = (path: string): string[] =>
    captures(resources.get(path), /^#include <(.+)>/gm).map((name) => `prelude/${name}`);
  const optional = Object.entries(HEADER_PACKS).map(([name, pattern]): [string, string[]] => [
    name,
    [...resources.keys()].filter((path) => pattern.test(path)),
  ]);
  return firstClaims([["core", closure([RUNTIME_HEADER], included)], ...optional]).map(
    ([name, paths]) => ({
      name: `headers-${name}.json`,
      core: name === "core",
      paths,
      text: JSON.stringify(Object.fromEntries(paths.map((path) => [path, resources.get(path)]))),
    }),
  );
}

/** The stems of the catalogues that the matching sources use, directly or by a reference. */
function stemsUsedBy(sources: string, resources: Resources): string[] {
  const called = globSync(sources, { cwd: ROOT })
    .filter((file) => /\.(cpp|h)$/.test(file))
    .flatMap((file) => findCalls(file, readFileSync(join(ROOT, file), "utf8")))
    .flatMap(({ ids }) => ids.map((id) => id.replace(/-.*/, "")));
  return closure(called, (stem) =>
    captures(resources.get(`messages/en/${stem}.ftl`), /[{(]\s*([a-z\d]+)-/g),
  );
}

function cataloguePacks(resources: Resources): Pack[] {
  const groups = firstClaims(
    Object.entries(CATALOGUE_PACKS).map(([name, sources]) => [
      name,
      stemsUsedBy(sources, resources),
    ]),
  );
  return LANGUAGES.flatMap((language) =>
    groups.map(([name, stems]) => {
      const paths = stems
        .map((stem) => `messages/${language}/${stem}.ftl`)
        .filter((path) => resources.has(path));
      const text = paths.map((path) => resources.get(path)).join("");
      return { name: `${name}-${language}.ftl`, language, core: name === "core", paths, text };
    }),
  );
}

export function packResources(resources: Resources): Pack[] {
  return [...headerPacks(resources), ...cataloguePacks(resources)];
}
