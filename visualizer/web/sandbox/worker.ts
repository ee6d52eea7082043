// The sandbox's worker: Python, and a simulator of its own. The page hands it every file.
import interpreter from "pyodide/pyodide.asm.wasm";
import simulator from "warpwalk-wasm/binary";
import type { Question } from "../engine/messages.ts";
import { type Host, type Send, serve } from "../engine/serving.ts";
import type { Handover } from "./frame.ts";
import { startPython } from "./python.ts";
import { Reporter } from "./reporter.ts";

async function start({ language, files }: Handover, send: Send) {
  const download = (name: string): ArrayBuffer => {
    const bytes = files.get(name.replace("./", ""));
    if (!bytes) throw new Error(name);
    return bytes;
  };
  const [code, run] = await Promise.all([
    WebAssembly.compile(download(simulator)),
    startPython(download(interpreter), download(PYTHON_LIBRARY), download(PYTHON_PACKAGE)),
  ]);
  const host: Host = {
    download,
    runPython: (link, id) => run(link, new Reporter(link, (interim) => send({ id, interim }))),
  };
  return serve({ code, language, packs: new Map() }, host, send);
}

function begin({ data: handover }: MessageEvent<Handover>): void {
  const { port } = handover;
  const send: Send = (answer, transfer = []) => port.postMessage(answer, transfer);
  const crash = (error: unknown): void => send({ crash: String(error) });
  const serving = start(handover, send);
  serving.catch(crash);
  port.onmessage = ({ data }: MessageEvent<Question>) =>
    serving.then((answer) => answer(data)).catch(crash);
}

addEventListener("message", begin, { once: true });
