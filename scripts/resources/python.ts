// Packs our Python package, and Python's own library, for the browser. Compiling them there would
// take seconds at every start, so Pyodide does it here: bytecode is particular to its version.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide, version } from "pyodide";
import { ROOT } from "../messages/catalogues.ts";
import { readFiles } from "../messages/files.ts";

export interface PythonArchives {
  library: Buffer;
  /** Its paths are from the root of Pyodide's file system. */
  ourPackage: Buffer;
}

const CACHE = join(ROOT, "build/python-archives");
const PACKER = fileURLToPath(new URL("pack_python.py", import.meta.url));
/** What only a computer needs. */
const NATIVE = /^warpwalk\/((notebook|spawned)\/|(__main__|command|report|testing)\.py)/;

async function pack(sources: [string, string][], packer: string): Promise<void> {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  const globals = pyodide.toPy({ __name__: "pack_python" });
  pyodide.runPython(packer, { globals });
  globals.get("main")(JSON.stringify(Object.fromEntries(sources)));
  mkdirSync(CACHE, { recursive: true });
  for (const name of ["library.zip", "package.zip"])
    writeFileSync(join(CACHE, name), pyodide.FS.readFile(`/tmp/${name}`));
}

export async function pythonArchives(): Promise<PythonArchives> {
  const all = readFiles(join(ROOT, "python"), "warpwalk/**/*.py");
  const sources = all.filter(([path]) => !NATIVE.test(path));
  const packer = readFileSync(PACKER, "utf8");
  const key = createHash("sha256")
    .update(JSON.stringify([version, packer, sources]))
    .digest("hex");
  const keyFile = join(CACHE, "key");
  if (!existsSync(keyFile) || readFileSync(keyFile, "utf8") !== key) {
    await pack(sources, packer);
    writeFileSync(keyFile, key);
  }
  return {
    library: readFileSync(join(CACHE, "library.zip")),
    ourPackage: readFileSync(join(CACHE, "package.zip")),
  };
}
