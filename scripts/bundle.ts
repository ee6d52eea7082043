// Bundles the theme and visualizer/web into docs/assets/app/, every file named by its content's
// hash, and tells the page template those names.
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";

const ROOT = dirname(import.meta.dirname);
const OUT = join(ROOT, "docs/assets/app");
const MODULE = process.env.WARPWALK_WASM ?? join(ROOT, "build/wasm/bin/warpwalk.js");

/** KaTeX offers each font in three formats, and every browser with WebAssembly reads the first. */
const woff2Only: Plugin = {
  name: "woff2-only",
  setup(plugin) {
    plugin.onResolve({ filter: /\.(woff|ttf)$/ }, ({ path }) => ({ path, external: true }));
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
    loader: { ".ftl": "file", ".wasm": "file", ".woff2": "file" },
    alias: {
      "warpwalk-charset": join(dirname(MODULE), "charset.js"),
      "warpwalk-wasm": MODULE,
      "warpwalk-wasm/binary": MODULE.replace(/js$/, "wasm"),
    },
    // Emscripten's loader imports these only when it runs in Node.
    external: ["module", "node:*"],
    plugins: [woff2Only],
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  inputs.push(...Object.keys(metafile.inputs));
  Object.assign(outputs, metafile.outputs);
}

function outputOf(entryPoint: string): { file: string; css?: string } {
  const found = Object.entries(outputs).find(([, output]) => output.entryPoint === entryPoint);
  if (!found) throw new Error(`${entryPoint} produced no bundle`);
  const [path, { cssBundle }] = found;
  return { file: basename(path), css: cssBundle && basename(cssBundle) };
}

/** An entry point's bundle, and those that it imports at once. */
function withImports(entryPoint: string): string[] {
  const { file } = outputOf(entryPoint);
  const imports = Object.entries(outputs).find(([path]) => basename(path) === file)?.[1].imports;
  const chunks = (imports ?? []).filter(({ kind }) => kind === "import-statement");
  return [file, ...chunks.map(({ path }) => basename(path))];
}

const WORKER = "visualizer/web/worker.ts";
const APP = "visualizer/web/main.ts";
const FIGURE = "visualizer/web/figure/figure.ts";
const THEME = "theme/scripts/theme.ts";
const SEARCH = "theme/scripts/search/worker.ts";
const STYLES = "theme/styles/theme.css";
const MATHS = "theme/styles/maths.css";

await bundle({ entryPoints: [WORKER] });
await bundle({ entryPoints: [SEARCH], entryNames: "search-[hash]", format: "iife" });
await bundle({
  entryPoints: [APP, THEME, STYLES, MATHS],
  splitting: true,
  define: { WORKER_URL: JSON.stringify(`./${outputOf(WORKER).file}`) },
});

const written = Object.keys(outputs).map((path) => basename(path));
for (const file of await readdir(OUT)) {
  if (!written.includes(file)) await rm(join(OUT, file));
}

const names = {
  app: outputOf(APP).file,
  figure: withImports(FIGURE),
  binary: written.find((file) => file.endsWith(".wasm")),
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
