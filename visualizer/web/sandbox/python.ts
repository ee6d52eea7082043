// Pyodide, with our package installed, and with nothing of JavaScript but the line to the simulator.
import { unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";
import type { PyBuffer } from "pyodide/ffi";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { Link } from "../engine/module.ts";
import type { Reporter } from "./reporter.ts";

/** Reading the clock costs about as much as this many of Python's looks for a signal. */
const LOOKS_PER_TICK = 64;

async function load(interpreter: ArrayBuffer, library: ArrayBuffer): Promise<PyodideAPI> {
  // Pyodide takes its two files only from `fetch`.
  const headers = { "content-type": "application/wasm" };
  const fetch = async (url: URL): Promise<Response> =>
    new Response(url.pathname.endsWith(".wasm") ? interpreter : library, { headers });
  Object.assign(globalThis, { fetch });
  return loadPyodide({
    indexURL: "file:///",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule,
    jsglobals: {},
    env: { PYTHONHASHSEED: "0" },
  });
}

function install(pyodide: PyodideAPI, archive: ArrayBuffer): void {
  for (const [path, bytes] of Object.entries(unzipSync(new Uint8Array(archive)))) {
    pyodide.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
    pyodide.FS.writeFile(`/${path}`, bytes);
  }
}

/** Python looks here for Ctrl+C as it runs, which is the only moment that its loops leave us. */
function onLooks(pyodide: PyodideAPI, tick: () => void): void {
  let looks = 0;
  const signals = {
    get 0(): number {
      if (++looks % LOOKS_PER_TICK === 0) tick();
      return 0;
    },
    set 0(_: number) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);
}

/** Gives the function that runs a script to its end. */
export async function startPython(
  interpreter: ArrayBuffer,
  library: ArrayBuffer,
  ourPackage: ArrayBuffer,
): Promise<(link: Link, reporter: Reporter) => void> {
  const pyodide = await load(interpreter, library);
  install(pyodide, ourPackage);
  const { run } = pyodide.pyimport("warpwalk.browser");
  for (const name of ["js", "pyodide_js"]) pyodide.unregisterJsModule(name);
  let running: Reporter | undefined;
  onLooks(pyodide, () => running?.tick());

  return (link, reporter) => {
    const ask = (request: string, data: PyBuffer): string => {
      const buffer = data.getBuffer("u8");
      link.send(request, buffer.data as Uint8Array);
      buffer.release();
      while (link.work()) reporter.tick();
      reporter.flush();
      return link.reply();
    };
    running = reporter;
    try {
      run(ask, () => link.bytes());
    } finally {
      running = undefined;
    }
  };
}
