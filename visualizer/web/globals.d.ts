// What the bundler (scripts/bundle.ts) provides.

/** The worker's hashed file name, relative to the other bundles. */
declare const WORKER_URL: string;

declare module "warpwalk-wasm" {
  export default function createWarpwalk(options: {
    instantiateWasm: (
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ) => void;
  }): Promise<import("./protocol.ts").WarpwalkModule>;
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
