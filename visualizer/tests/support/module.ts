// The WebAssembly module in Node, with its resources read from the repository.
import { pathToFileURL } from "node:url";
import { readResources } from "../../../scripts/resources/files.ts";
import type { WarpwalkModule } from "../../web/engine/module.ts";

const MODULE = process.env.WARPWALK_WASM ?? "build/wasm/bin/warpwalk.js";

export async function loadModule(resources = readResources()): Promise<WarpwalkModule> {
  const { default: create } = await import(pathToFileURL(MODULE).href);
  return create({ readResource: (path: string) => resources.get(path) });
}
