// What src/wasm/module.cpp exports. The requests and their replies are in protocol.ts.

export interface WarpwalkModule {
  Session: new () => WasmSession;
  /** Takes a folder of messages/, once. */
  setLanguage(language: string): void;
  /** Ends the request under way with the reply "unavailable". */
  throwUnavailable(): never;
}

/** One program and one picture of it. A module holds any number. */
export interface WasmSession {
  /** Takes `{op, ...Calls[op]["request"]}`; gives `Calls[op]["reply"]` or a `Failure`. */
  request(json: string): string;
  /** Gives the next request a file of data. */
  attach(name: string, bytes: Uint8Array): void;
  /** Those of the file that was last asked for. Like the shapes, they are a window. */
  bytes(): Uint8Array;
  /** The last frame's shapes. It is a window on the module's memory: copy it before the next call. */
  shapes(): Float32Array;
  /** Likewise its images, four bytes a pixel. */
  pixels(): Uint8Array;
  delete(): void;
}

/** A running script's line to the simulator. python/warpwalk/driver.py has the requests. */
export interface Link {
  send(json: string, bytes: Uint8Array): void;
  /** Carries on with the request for a moment, and says whether there is more to do. */
  work(): boolean;
  /** It has 64-bit numbers, so only Python may parse it. */
  reply(): string;
  /** A window on the reply's bytes. */
  bytes(): Uint8Array;
  /** The JSON of a `Progress`. */
  progress(): string;
  /** The JSON of what has been `Printed` since the last call. */
  output(): string;
}
