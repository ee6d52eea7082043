// The WebAssembly module in Node, with its resources read from the repository.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { readResources } from "../../../scripts/resources/files.ts";
import { instantiateSplit } from "../../web/engine/deferred.ts";
import type { Link, WarpwalkModule } from "../../web/engine/module.ts";

const MODULE = process.env.WARPWALK_WASM ?? "build/wasm/bin/warpwalk.js";

const compile = (file: string) => new WebAssembly.Module(readFileSync(join(dirname(MODULE), file)));
const readPart = (name: string) => compile(`deferred/${name}.wasm`);

export async function loadModule(
  resources = readResources(),
  runPython?: (link: Link) => void,
): Promise<WarpwalkModule> {
  const { default: create } = await import(pathToFileURL(MODULE).href);
  return create({
    readResource: (path: string) => resources.get(path),
    runPython,
    instantiateWasm: (imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void) =>
      done(instantiateSplit(compile("warpwalk.wasm"), imports, readPart)),
  });
}
