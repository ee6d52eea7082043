// A notebook figure's worker. It has no Python: it plays the log of the script's one real run.
import type { Question } from "../engine/messages.ts";
import { type Host, type Send, serve } from "../engine/serving.ts";
import { fileOf, type Handover } from "./handover.ts";
import { play } from "./log.ts";

const send: Send = (answer, transfer = []) => postMessage(answer, { transfer });

async function start(handover: Handover) {
  const host: Host = {
    download: (name) => fileOf(handover, name),
    runPython: (link) => play(handover.log, link),
  };
  const code = await WebAssembly.compile(host.download("warpwalk.wasm"));
  return serve({ code, language: "en", packs: new Map() }, host, send);
}

let serving: ReturnType<typeof start> | undefined;

addEventListener("message", ({ data }: MessageEvent<Question | Handover>) => {
  if ("log" in data) serving = start(data);
  serving
    ?.then((answer) => "op" in data && answer(data))
    .catch((error: unknown) => send({ crash: String(error) }));
});
