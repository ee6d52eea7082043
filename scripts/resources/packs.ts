// Groups the module's resources into packs, so that what is needed together costs one request. A
// pack of headers is JSON, by path. A pack of catalogues is their Fluent text, one after another.
import { allCalls } from "../messages/uses.ts";
import { closure } from "./closure.ts";
import { LANGUAGES, type Resources } from "./files.ts";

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

/** What every program, sample and library has. The core pack holds them, and all they include. */
const CORE_HEADERS = ["prelude/cuda_runtime.h", "prelude/vector", "prelude/cuda/diagnosis.h"];

/** Any other header goes into the first pack whose pattern fits its path. */
const HEADER_PACKS = {
  std: /^prelude\/(\w+$|std\/|bits\/)/,
  thrust: /^prelude\/thrust\//,
  cub: /^prelude\/cub\//,
  libcudacxx: /^prelude\/(nv\/|cuda\/(std\/|\w+$))/,
  cublas: /^prelude\/cublas/,
  curand: /^prelude\/curand/,
  torch: /^prelude\/torch\//,
  graphs: /^prelude\/cuda\/graphs/,
  textures: /^prelude\/cuda\/textures/,
  runtime: /^prelude\/cuda(\.h|\/(runtime|driver)\/)/,
  extra: /^prelude\//,
};

/** The code that speaks only of mistakes, estimates, data, answers or harnesses, by the pack of its catalogues. */
const CATALOGUE_PACKS = {
  findings: /^visualizer\/src\/(machine|analysis\/(checks|races))\//,
  errors: /^visualizer\/(src\/lang|prelude)\//,
  estimates: /^visualizer\/src\/analysis\/cost\//,
  data: /^visualizer\/src\/scene\/(data\/|parts\/member_labels)/,
  grading: /^visualizer\/src\/analysis\/grader\//,
  harness: /^visualizer\/src\/(harness\/|scene\/session\/harness)/,
  profile: /^visualizer\/src\/scene\/(profile\/|calculators\/|session\/(profiling|enlargement))/,
};

/** The code that only a Python program reaches. Its pack also has Python's dialect. */
const PYTHON_CODE = /^(python\/|visualizer\/src\/(\w+\/python|machine\/script)\/)/;

/** Catalogues that go into the pack named here, whichever code names them. */
const PLACED_CATALOGUES: Record<string, string> = {
  assume: "harness",
  builtin: "assist",
  routine: "libraries",
  thrust: "libraries",
  python: "python",
};

/** What the rest of this code says is in the core pack. */
const MODULE_CODE = /^visualizer\/(src\/(?!cli\/)|prelude\/)/;

const captures = (text = "", pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, captured = ""]) => captured);

/** Shares out the items that the named packs want: each goes to the first that wants it. */
function shareOut(names: string[], wanted: (name: string) => string[]): [string, string[]][] {
  const taken = new Set<string>();
  return names.map((name) => {
    const own = wanted(name).filter((item) => !taken.has(item));
    for (const item of own) taken.add(item);
    return [name, own.sort()];
  });
}

function headerPacks(resources: Resources): Pack[] {
  const patterns = new Map(Object.entries(HEADER_PACKS));
  const included = (path: string): string[] =>
    captures(resources.get(path), /^#include <(.+)>/gm).map((name) => `prelude/${name}`);
  const wanted = (name: string): string[] =>
    name === "core"
      ? closure(CORE_HEADERS, included)
      : [...resources.keys()].filter((path) => patterns.get(name)?.test(path));
  return shareOut(["core", ...patterns.keys()], wanted).map(([name, paths]) => ({
    name: `headers-${name}.json`,
    core: name === "core",
    paths,
    text: JSON.stringify(Object.fromEntries(paths.map((path) => [path, resources.get(path)]))),
  }));
}

function cataloguePacks(resources: Resources): Pack[] {
  const calls = allCalls().filter(({ file }) => MODULE_CODE.test(file) || PYTHON_CODE.test(file));
  const codes = Object.entries({ python: PYTHON_CODE, ...CATALOGUE_PACKS });
  const packOf = (file: string): string => codes.find(([, code]) => code.test(file))?.[0] ?? "core";
  const referred = (stem: string): string[] =>
    captures(resources.get(`messages/en/${stem}.ftl`), /[{(]\s*([a-z\d]+)-/g);
  const wanted = (name: string): string[] => {
    const ids = calls.filter(({ file }) => packOf(file) === name).flatMap(({ ids }) => ids);
    const stems = closure(captures(ids.join("\n"), /^([^-]+)-/gm), referred);
    return [...new Set([...stems, ...Object.keys(PLACED_CATALOGUES)])].filter(
      (stem) => (PLACED_CATALOGUES[stem] ?? name) === name,
    );
  };
  const names = ["core", ...Object.keys(CATALOGUE_PACKS), ...Object.values(PLACED_CATALOGUES)];
  return shareOut([...new Set(names)], wanted).flatMap(([name, stems]) =>
    LANGUAGES.map((language) => {
      const folder = `messages/${language}/`;
      const paths = [
        ...stems.map((stem) => `${folder}${stem}.ftl`).filter((path) => resources.has(path)),
        ...[...resources.keys()].filter((path) => path.startsWith(`${folder}${name}/`)),
      ];
      const text = paths.map((path) => resources.get(path)).join("");
      return { name: `${name}-${language}.ftl`, language, core: name === "core", paths, text };
    }),
  );
}

export function packResources(resources: Resources): Pack[] {
  return [...headerPacks(resources), ...cataloguePacks(resources)];
}
