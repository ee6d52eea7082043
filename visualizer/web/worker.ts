// A page's worker. It holds the WebAssembly module and a session for each picture.
import createWarpwalk from "warpwalk-wasm";
import { instantiateSplit } from "./engine/deferred.ts";
import type { Answer, Message, Question, Setup } from "./engine/messages.ts";
import type { WarpwalkModule, WasmSession } from "./engine/module.ts";
import { download, resourceReader } from "./engine/packs.ts";

let loaded: (module: WarpwalkModule) => void;
const loading = new Promise<WarpwalkModule>((resolve) => {
  loaded = resolve;
});
const sessions = new Map<number, WasmSession>();

function send(answer: Answer, transfer: Transferable[] = []): void {
  postMessage(answer, { transfer });
}

async function answer({ id, session: key, op, request }: Question): Promise<void> {
  const module = await loading;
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
}

async function instantiate({ code, language, packs }: Setup): Promise<void> {
  const readPart = (name: string): WebAssembly.Module => {
    try {
      return new WebAssembly.Module(download(FILE_OF_PART[name] ?? name));
    } catch {
      return module.throwUnavailable();
    }
  };
  const module: WarpwalkModule = await createWarpwalk({
    readResource: resourceReader(packs),
    instantiateWasm: (imports, done) => done(instantiateSplit(code, imports, readPart)),
  });
  module.setLanguage(language);
  loaded(module);
}

// Nothing in the module's memory can be trusted after an exception, so the page starts afresh.
addEventListener("message", ({ data }: MessageEvent<Message>) => {
  const handled = "code" in data ? instantiate(data) : answer(data);
  handled.catch((error: unknown) => send({ crash: String(error) }));
});
