// A page's worker for C++.
import type { Question, Setup } from "./engine/messages.ts";
import { type Send, serve } from "./engine/serving.ts";

const send: Send = (answer, transfer = []) => postMessage(answer, { transfer });

/** The module needs a file in the middle of a call, so this blocks, as only a worker may. */
function download(file: string): ArrayBuffer {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(file, import.meta.url), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${file}: ${request.status}`);
  return request.response;
}

let setUp: (setup: Setup) => void;
const serving = new Promise<Setup>((resolve) => {
  setUp = resolve;
}).then((setup) => serve(setup, { download }, send));

// Nothing in the module's memory can be trusted after an exception, so the page starts afresh.
addEventListener("message", ({ data }: MessageEvent<Question | Setup>) => {
  if ("code" in data) setUp(data);
  serving
    .then((answer) => "op" in data && answer(data))
    .catch((error: unknown) => send({ crash: String(error) }));
});
