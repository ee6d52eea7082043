// Inside a worker: the WebAssembly module, with a session for each picture.
import createWarpwalk from "warpwalk-wasm";
import { instantiateSplit } from "./deferred.ts";
import type { Answer, Question, Setup } from "./messages.ts";
import type { Link, WarpwalkModule, WasmSession } from "./module.ts";
import { resourceReader } from "./packs.ts";

/** What the module calls in the middle of a request, so both block. */
export interface Host {
  /** Gives a part or a pack by its file's name, or throws. */
  download(file: string): ArrayBuffer;
  /** `id` is that of the question which needs the script run. */
  runPython?(link: Link, id: number): void;
}

export type Send = (answer: Answer, transfer?: Transferable[]) => void;

/** Gives the function that answers a question. If that throws, the module is past use. */
export async function serve(
  { code, language, packs }: Setup,
  host: Host,
  send: Send,
): Promise<(question: Question) => void> {
  const sessions = new Map<number, WasmSession>();
  let asking = 0;
  const readPart = (name: string): WebAssembly.Module => {
    try {
      return new WebAssembly.Module(host.download(FILE_OF_PART[name] ?? name));
    } catch {
      return module.throwUnavailable();
    }
  };
  const module: WarpwalkModule = await createWarpwalk({
    readResource: resourceReader(packs, host.download),
    runPython: (link) => host.runPython?.(link, asking),
    instantiateWasm: (imports, done) => done(instantiateSplit(code, imports, readPart)),
  });
  module.setLanguage(language);

  return ({ id, session: key, op, request }) => {
    asking = id;
    const session = sessions.get(key) ?? new module.Session();
    sessions.set(key, session);
    const { attachments = [], ...fields } = request;
    for (const { name, bytes } of attachments) session.attach(name, bytes);
    const reply = JSON.parse(session.request(JSON.stringify({ op, ...fields })));
    if ("unavailable" in reply) {
      // The session was cut short in the middle of its work. The others are unharmed.
      session.delete();
      sessions.delete(key);
    }
    if (op === "file" && !("unavailable" in reply)) reply.bytes = session.bytes().slice();
    if (op !== "frame" || "error" in reply || "unavailable" in reply) return send({ id, reply });
    const shapes = session.shapes().slice();
    const pixels = session.pixels().slice().buffer;
    send({ id, reply: { ...reply, shapes, pixels } }, [shapes.buffer, pixels]);
  };
}
