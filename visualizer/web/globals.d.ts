// What the bundler (scripts/bundle.ts) provides.

/** The worker's hashed file name, relative to the other bundles. */
declare const WORKER_URL: string;

/** For each language, the files of the packs that every run needs. The page's head preloads them. */
declare const CORE_PACKS: Record<string, string[]>;

/** In the worker: the file of the pack that holds a resource, by the resource's path. */
declare const PACK_OF_RESOURCE: Record<string, string>;

/** In the worker: the file of each deferred part of the module, by the part's name. */
declare const FILE_OF_PART: Record<string, string>;

/** For each language, the sizes of the files that Python's sandbox needs, and which is its worker. */
declare const SANDBOX_FILES: Record<string, Record<string, number>>;
declare const SANDBOX_WORKER: string;

/** In the sandbox: the archives of Python's own library and of our package. */
declare const PYTHON_LIBRARY: string;
declare const PYTHON_PACKAGE: string;

declare module "pyodide/pyodide.asm.wasm" {
  const url: string;
  export default url;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}

declare module "warpwalk-wasm" {
  export default function createWarpwalk(options: {
    /** Gives undefined if there is no such file, and null if it could not be downloaded. */
    readResource: (path: string) => string | undefined | null;
    /** Called in the middle of a request, and returns once the script is over. */
    runPython: (link: import("./engine/module.ts").Link) => void;
    instantiateWasm: (
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ) => void;
  }): Promise<import("./engine/module.ts").WarpwalkModule>;
}

declare module "warpwalk-wasm/binary" {
  const url: string;
  export default url;
}

declare module "*.css";

declare module "*.ftl" {
  const url: string;
  export default url;
}

declare module "warpwalk-charset" {
  export default function createCharset(): Promise<import("./program/decode.ts").CharsetModule>;
}
