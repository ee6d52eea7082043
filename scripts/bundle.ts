// Bundles the theme, visualizer/web and the resources into docs/assets/app/, every file named by its
// content's hash, and tells the page template those names.
import { createHash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { ROOT } from "./messages/catalogues.ts";
import { LANGUAGES, readResources } from "./resources/files.ts";
import { packResources } from "./resources/packs.ts";
import { pythonArchives } from "./resources/python.ts";

const OUT = join(ROOT, "docs/assets/app");
const MODULE = process.env.WARPWALK_WASM ?? join(ROOT, "build/wasm/bin/warpwalk.js");

/** KaTeX offers each font in three formats, and every browser with WebAssembly reads the first. */
const woff2Only: Plugin = {
  name: "woff2-only",
  setup(plugin) {
    plugin.onResolve({ filter: /\.(woff|ttf)$/ }, ({ path }) => ({ path, external: true }));
  },
};

const resources = readResources();
/** The files that esbuild does not write, by their hashed names. */
const contents = new Map<string, string | Buffer>();

function hashed(name: string, content: string | Buffer): string {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
  const file = name.replace(".", `-${hash}.`);
  contents.set(file, content);
  return file;
}

function byLanguage<T>(value: (language: string) => T): Record<string, T> {
  return Object.fromEntries(LANGUAGES.map((language) => [language, value(language)]));
}

/** The file of one of the page's own catalogues. English stands in for what a translation lacks. */
function pageCatalogue(path: string, language: string): string {
  const paths = new Set([path, `messages/${language}/${basename(path)}`]);
  return hashed(basename(path), [...paths].map((each) => resources.get(each)).join(""));
}

/** Importing an English catalogue gives the address of its copy in the page's language. */
const catalogues: Plugin = {
  name: "catalogues",
  setup(plugin) {
    plugin.onLoad({ filter: /\.ftl$/ }, ({ path }) => {
      const files = byLanguage((language) => pageCatalogue(relative(ROOT, path), language));
      return { contents: `export default ${JSON.stringify(files)}[document.documentElement.lang]` };
    });
  },
};

const inputs: string[] = [];
const outputs: Metafile["outputs"] = {};

async function bundle(options: BuildOptions): Promise<void> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    outdir: OUT,
    bundle: true,
    format: "esm",
    // The oldest browsers, as docs/reference/playground.md gives them.
    target: ["es2022", "safari16.4", "chrome111", "firefox121"],
    minify: true,
    entryNames: "[name]-[hash]",
    loader: { ".wasm": "file", ".woff2": "file" },
    alias: {
      "warpwalk-charset": join(dirname(MODULE), "charset.js"),
      "warpwalk-wasm": MODULE,
      "warpwalk-wasm/binary": MODULE.replace(/js$/, "wasm"),
    },
    // Emscripten's loader imports these only when it runs in Node.
    external: ["module", "node:*"],
    plugins: [woff2Only, catalogues],
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  inputs.push(...Object.keys(metafile.inputs));
  Object.assign(outputs, metafile.outputs);
}

const outputNamed = (file: string) =>
  Object.entries(outputs).find(([path]) => basename(path) === file)?.[1];

function outputOf(entryPoint: string): { file: string; css?: string } {
  const found = Object.entries(outputs).find(([, output]) => output.entryPoint === entryPoint);
  if (!found) throw new Error(`${entryPoint} produced no bundle`);
  const [path, { cssBundle }] = found;
  return { file: basename(path), css: cssBundle && basename(cssBundle) };
}

/** An entry point's bundle, and those that it imports at once. */
function withImports(entryPoint: string): string[] {
  const { file } = outputOf(entryPoint);
  const chunks = (outputNamed(file)?.imports ?? []).filter(
    ({ kind }) => kind === "import-statement",
  );
  return [file, ...chunks.map(({ path }) => basename(path))];
}

/** The catalogues that these bundles import. */
function cataloguesOf(files: string[]): string[] {
  const sources = files.flatMap((file) => Object.keys(outputNamed(file)?.inputs ?? {}));
  return [...new Set(sources)].filter((source) => source.endsWith(".ftl"));
}

const WORKER = "visualizer/web/worker.ts";
const SANDBOX = "visualizer/web/sandbox/worker.ts";
const APP = "visualizer/web/main.ts";
const FIGURE = "visualizer/web/figure/figure.ts";
const THEME = "theme/scripts/theme.ts";
const SEARCH = "theme/scripts/search/worker.ts";
const STYLES = "theme/styles/theme.css";
const MATHS = "theme/styles/maths.css";

const packs = packResources(resources).map((pack) => ({
  ...pack,
  file: hashed(pack.name, pack.text),
}));
const packOfResource = packs.flatMap(({ paths, file }) => paths.map((path) => [path, file]));
const corePacks = byLanguage((language) =>
  packs
    .filter((pack) => pack.core && (pack.language ?? language) === language)
    .map(({ file }) => file),
);

const fileOfPart = globSync(join(dirname(MODULE), "deferred/*.wasm"))
  .sort()
  .map((path) => [basename(path, ".wasm"), hashed(`part-${basename(path)}`, readFileSync(path))]);

const inWorkers = {
  PACK_OF_RESOURCE: JSON.stringify(Object.fromEntries(packOfResource)),
  FILE_OF_PART: JSON.stringify(Object.fromEntries(fileOfPart)),
};

/** Gives, for each language, the sizes of all the files that the page must hand to the sandbox. */
async function bundleSandbox(): Promise<Record<string, Record<string, number>>> {
  const python = await pythonArchives();
  const library = hashed("python-library.zip", python.library);
  const ourPackage = hashed("python-package.zip", python.ourPackage);
  await bundle({
    entryPoints: [SANDBOX],
    entryNames: "sandbox-[hash]",
    // Chromium starts no module worker from a sandboxed frame. Pyodide would refuse any other kind,
    // which it knows by `importScripts`, though it has nothing left to import.
    format: "iife",
    banner: { js: "self.importScripts = undefined;" },
    external: ["module", "node:*", "ws"],
    define: {
      ...inWorkers,
      "import.meta.url": '"file:///"',
      PYTHON_LIBRARY: JSON.stringify(library),
      PYTHON_PACKAGE: JSON.stringify(ourPackage),
    },
  });
  const { file: worker } = outputOf(SANDBOX);
  const binaries = (outputNamed(worker)?.imports ?? [])
    .filter(({ kind }) => kind === "file-loader")
    .map(({ path }) => basename(path));
  const common = [worker, ...binaries, library, ourPackage, ...fileOfPart.map(([, file]) => file)];
  const sizeOf = (file = "") =>
    outputNamed(file)?.bytes ?? Buffer.byteLength(contents.get(file) ?? "");
  return byLanguage((language) => {
    const words = packs.filter((pack) => pack.core || pack.language);
    const own = words.filter((pack) => ["en", language].includes(pack.language ?? "en"));
    const files = [...common, ...own.map(({ file }) => file)];
    return Object.fromEntries(files.map((file) => [file, sizeOf(file)]));
  });
}

await bundle({ entryPoints: [WORKER], define: inWorkers });
const sandboxFiles = await bundleSandbox();
await bundle({ entryPoints: [SEARCH], entryNames: "search-[hash]", format: "iife" });
await bundle({
  entryPoints: [APP, THEME, STYLES, MATHS],
  splitting: true,
  define: {
    WORKER_URL: JSON.stringify(`./${outputOf(WORKER).file}`),
    CORE_PACKS: JSON.stringify(corePacks),
    SANDBOX_FILES: JSON.stringify(sandboxFiles),
    SANDBOX_WORKER: JSON.stringify(outputOf(SANDBOX).file),
  },
});

for (const [file, content] of contents) await writeFile(join(OUT, file), content);
const written = [...Object.keys(outputs).map((path) => basename(path)), ...contents.keys()];
for (const file of await readdir(OUT)) {
  if (!written.includes(file)) await rm(join(OUT, file));
}

const figureCatalogues = cataloguesOf([...withImports(APP), ...withImports(FIGURE)]);
const names = {
  app: outputOf(APP).file,
  figure: withImports(FIGURE),
  binary: written.find((file) => /^warpwalk-.*\.wasm$/.test(file)),
  packs: corePacks,
  figureWords: byLanguage((language) =>
    figureCatalogues.map((path) => pageCatalogue(path, language)),
  ),
  theme: outputOf(THEME).file,
  search: outputOf(SEARCH).file,
  maths: outputOf(MATHS).file,
  styles: [outputOf(STYLES).file, outputOf(APP).css].filter(Boolean),
  fonts: written.filter((file) => file.includes("-latin-wght-normal")),
};
await writeFile(
  join(ROOT, "theme/templates/bundles.html"),
  `{% set bundles = ${JSON.stringify(names)} %}\n`,
);
await mkdir(join(ROOT, "build"), { recursive: true });
await writeFile(join(ROOT, "build/bundled-files.json"), JSON.stringify(inputs));
