// Starts the worker in which Python runs. A script may be a stranger's, so the worker is made by a
// sandboxed frame: it inherits an origin that owns no storage, and a policy that allows no request.
import type { Listener, Remote } from "../engine/engine.ts";
import type { Answer } from "../engine/messages.ts";
import { msg } from "../text/msg.ts";
import { h } from "../ui/dom.ts";
import { downloadAll } from "./downloads.ts";

/** The files, by name, and the port for questions and answers. */
export interface Handover {
  language: string;
  files: Map<string, ArrayBuffer>;
  port: MessagePort;
}

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

/** All that the frame does. It hears nothing from the worker but that it failed. */
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>onmessage = ({ source, data: { code, handover }, ports: [errors] }) => {
  if (source !== parent) return;
  onmessage = null;
  const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  worker.onerror = ({ message }) => errors.postMessage(message);
  worker.postMessage(handover, [handover.port, ...handover.files.values()]);
}</script>`;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** A script could come to write these. The page only ever shows what is inside, as text or shapes. */
const isAnswer = (data: unknown): data is Answer =>
  isRecord(data) &&
  ("crash" in data
    ? typeof data.crash === "string"
    : isRecord("interim" in data ? data.interim : data.reply));

export function startSandbox(listener: Listener): Remote {
  const frame = h("iframe", { sandbox: "allow-scripts", srcdoc: FRAME, hidden: true });
  const framed = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.body.append(frame);
  const [line, errors] = [new MessageChannel(), new MessageChannel()];
  line.port1.onmessage = ({ data }) => isAnswer(data) && listener.answer(data);
  errors.port1.onmessage = ({ data }) =>
    listener.fail(msg("engine-crashed", { reason: String(data) }));

  const language = document.documentElement.lang;
  const downloading = downloadAll(SANDBOX_FILES[language] ?? {}, (fraction) => {
    listener.announce({ progress: { phrase: msg("engine-downloading-python"), fraction } });
  });
  Promise.all([downloading, framed]).then(
    ([files]) => {
      listener.announce({ progress: { phrase: msg("engine-starting-python") } });
      const handover: Handover = { language, files, port: line.port2 };
      const message = { code: files.get(SANDBOX_WORKER), handover };
      frame.contentWindow?.postMessage(message, "*", [errors.port2, line.port2]);
    },
    () => listener.fail(msg("engine-python-not-downloaded")),
  );
  return {
    postMessage: (question) => line.port1.postMessage(question),
    terminate() {
      line.port1.close();
      frame.remove();
    },
  };
}
