// Starts a worker of the site's own origin, which fetches for itself what it comes to need.
import binary from "warpwalk-wasm/binary";
import { msg } from "../text/msg.ts";
import type { Listener, Remote } from "./engine.ts";
import type { Setup } from "./messages.ts";

let setup: Promise<Setup> | undefined;

async function download(file: string): Promise<Response> {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

/** The page's head has already asked for these files, which a worker's own request could not use. */
async function downloadSetup(): Promise<Setup> {
  const language = document.documentElement.lang;
  const compile = async () => WebAssembly.compile(await (await download(binary)).arrayBuffer());
  const read = async (file: string) => [file, await (await download(file)).text()] as const;
  try {
    const [code, ...packs] = await Promise.all([
      compile(),
      ...(CORE_PACKS[language] ?? []).map(read),
    ]);
    return { code, language, packs: new Map(packs) };
  } finally {
    dispatchEvent(new Event("warpwalk-loaded"));
  }
}

export function startWorker(listener: Listener): Remote {
  const worker = new Worker(new URL(WORKER_URL, import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }) => listener.answer(data));
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    const reason = event.message;
    listener.fail(reason ? msg("engine-crashed", { reason }) : msg("engine-not-downloaded"));
  });
  setup ??= downloadSetup();
  setup.then(
    (message) => worker.postMessage(message),
    () => {
      setup = undefined;
      listener.fail(msg("engine-not-downloaded"));
    },
  );
  return worker;
}
