// The page's side of the worker: started once, shared by all, replaced when it fails.
import binary from "warpwalk-wasm/binary";
import { msg } from "../text/msg.ts";
import type { Answer, Op, Question, Reply, Request, Setup } from "./messages.ts";

/** The session's program is gone, alone or with the whole worker. The next call starts afresh. */
export class SessionLost extends Error {}

interface Pending {
  resolve: (reply: object) => void;
  reject: (error: Error) => void;
}

const pending = new Map<number, Pending>();
let worker: Worker | undefined;
let nextId = 0;
let setup: Promise<Setup> | undefined;

export const canSimulate = typeof WebAssembly === "object" && typeof Worker === "function";

/** Ends the worker, whatever it is doing, and fails every call that waits for it. */
function abandonWorker(reason: string): void {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of pending.values()) reject(new SessionLost(reason));
  pending.clear();
}

function receive({ data }: MessageEvent<Answer>): void {
  if ("crash" in data) {
    abandonWorker(msg("engine-crashed", { reason: data.crash }));
    return;
  }
  const call = pending.get(data.id);
  pending.delete(data.id);
  if ("unavailable" in data.reply) call?.reject(new SessionLost(msg("engine-part-not-downloaded")));
  else if ("error" in data.reply) call?.reject(new Error(String(data.reply.error)));
  else call?.resolve(data.reply);
}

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

function startWorker(): Worker {
  const started = new Worker(new URL(WORKER_URL, import.meta.url), { type: "module" });
  started.addEventListener("message", receive);
  started.addEventListener("error", (event) => {
    event.preventDefault();
    const reason = event.message;
    abandonWorker(reason ? msg("engine-crashed", { reason }) : msg("engine-not-downloaded"));
  });
  setup ??= downloadSetup();
  setup.then(
    (message) => started.postMessage(message),
    () => {
      setup = undefined;
      abandonWorker(msg("engine-not-downloaded"));
    },
  );
  return started;
}

/** Gets the worker ready before any picture asks for it. */
export function prepareWorker(): void {
  if (canSimulate) worker ??= startWorker();
}

export class Session {
  readonly #key = nextId++;
  #home: Worker | undefined;
  #dropped = false;

  /** Whether the worker has dropped this session's program, or has ended. */
  get lost(): boolean {
    return this.#dropped || (this.#home !== undefined && this.#home !== worker);
  }

  async call<O extends Op>(op: O, request: Request<O>): Promise<Reply<O>> {
    if (!canSimulate) throw new Error(msg("engine-no-webassembly"));
    worker ??= startWorker();
    this.#home = worker;
    this.#dropped = false;
    const question: Question = { id: nextId++, session: this.#key, op, request };
    worker.postMessage(question);
    const reply = new Promise<object>((resolve, reject) => {
      pending.set(question.id, { resolve, reject });
    });
    try {
      return (await reply) as Reply<O>;
    } catch (error) {
      this.#dropped = error instanceof SessionLost;
      throw error;
    }
  }
}

/** Work comes in short slices, so one that outlasts a Stop by this long is stuck. */
const STOP_PATIENCE_MS = 3000;

/** Ends the worker unless `slice` finishes soon. */
export function insistOnStop(slice: Promise<unknown>): void {
  const timer = setTimeout(() => abandonWorker(msg("engine-stopped")), STOP_PATIENCE_MS);
  const relent = (): void => clearTimeout(timer);
  slice.then(relent, relent);
}
