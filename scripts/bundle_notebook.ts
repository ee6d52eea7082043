// Bundles the figure of a notebook's cell as one script, which holds every file that it needs.
//
// Usage: bundle_notebook.ts FOLDER   The script is named for the element that it defines.
import { createHash } from "node:crypto";
import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { ROOT } from "./messages/catalogues.ts";
import { readResources } from "./resources/files.ts";
import { packResources } from "./resources/packs.ts";

const MODULE = process.env.WARPWALK_WASM ?? join(ROOT, "build/wasm/bin/warpwalk.js");
const SOURCES = join(ROOT, "visualizer/web/notebook");

/** The cell is the editor, and the frame has its own worker. */
const inNotebook: Plugin = {
  name: "in-notebook",
  setup(plugin) {
    plugin.onResolve({ filter: /\/engines\.ts$/ }, () => ({ path: join(SOURCES, "engines.ts") }));
    plugin.onResolve({ filter: /\/editor\.ts$/ }, ({ path }) => ({ path, external: true }));
  },
};

const inputs: string[] = [];

async function bundle(entry: string, define: BuildOptions["define"] = {}) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [join(SOURCES, entry)],
    outdir: "/",
    write: false,
    metafile: true,
    bundle: true,
    format: "iife",
    target: ["es2022", "safari16.4", "chrome111", "firefox121"],
    minify: true,
    loader: { ".ftl": "dataurl", ".woff2": "dataurl" },
    alias: { "warpwalk-wasm": MODULE },
    external: ["module", "node:*"],
    define: { "import.meta.url": '"file:///"', ...define },
    plugins: [inNotebook],
    logLevel: "warning",
  });
  inputs.push(...Object.keys(metafile.inputs));
  return outputFiles.map(({ path, text }) => [basename(path), text] as const);
}

const packs = packResources(readResources()).filter(({ language = "en" }) => language === "en");
const packOfResource = packs.flatMap(({ paths, name }) => paths.map((path) => [path, name]));
const parts = globSync(join(dirname(MODULE), "deferred/*.wasm")).sort();
const fileOfPart = parts.map((path) => [basename(path, ".wasm"), basename(path)]);

const files = [
  ...packs.map(({ name, text }) => [name, text] as const),
  ...[MODULE.replace(/js$/, "wasm"), ...parts].map(
    (path) => [basename(path), readFileSync(path)] as const,
  ),
  ...(await bundle("frame.ts")),
  ...(await bundle("worker.ts", {
    PACK_OF_RESOURCE: JSON.stringify(Object.fromEntries(packOfResource)),
    FILE_OF_PART: JSON.stringify(Object.fromEntries(fileOfPart)),
  })),
];
const packed = files.map(([name, data]) => [name, gzipSync(data, { level: 9 }).toString("base64")]);
const PACKED_FILES = JSON.stringify(Object.fromEntries(packed));
const element = `warpwalk-output-${createHash("sha256").update(PACKED_FILES).digest("hex").slice(0, 8)}`;

const [folder = ""] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
for (const [, text] of await bundle("output.ts", { ELEMENT: `"${element}"`, PACKED_FILES }))
  writeFileSync(join(folder, `${element}.js`), text);
writeFileSync(join(ROOT, "build/notebook-files.json"), JSON.stringify(inputs));
