// The page's side of a worker: started once, shared by its sessions, replaced when it fails.
import binary from "warpwalk-wasm/binary";
import { msg } from "../text/msg.ts";
import type { Answer, Op, Question, Reply, Request, Setup } from "./messages.ts";

/** The session's program is gone, alone or with the whole worker. The next call starts afresh. */
export class SessionLost extends Error {}

interface Pending {
  resolve: (reply: object) => void;
  reject: (error: Error) => void;
}

let nextId = 0;
let setup: Promise<Setup> | undefined;

export const canSimulate = typeof WebAssembly === "object" && typeof Worker === "function";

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

/** One worker at a time, and the calls that wait for it. */
export class Engine {
  worker: Worker | undefined;
  readonly #pending = new Map<number, Pending>();

  /** Gives the worker, which it starts if there is none. */
  start(): Worker {
    this.worker ??= this.#spawn();
    return this.worker;
  }

  ask(question: Question): Promise<object> {
    this.start().postMessage(question);
    return new Promise((resolve, reject) => this.#pending.set(question.id, { resolve, reject }));
  }

  /** Ends the worker, whatever it is doing, and fails every call that waits for it. */
  abandon(reason: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.#pending.values()) reject(new SessionLost(reason));
    this.#pending.clear();
  }

  #receive(answer: Answer): void {
    if ("crash" in answer) {
      this.abandon(msg("engine-crashed", { reason: answer.crash }));
      return;
    }
    const { id, reply } = answer;
    const call = this.#pending.get(id);
    this.#pending.delete(id);
    if ("unavailable" in reply) call?.reject(new SessionLost(msg("engine-part-not-downloaded")));
    else if ("error" in reply) call?.reject(new Error(String(reply.error)));
    else call?.resolve(reply);
  }

  #spawn(): Worker {
    const started = new Worker(new URL(WORKER_URL, import.meta.url), { type: "module" });
    started.addEventListener("message", ({ data }) => this.#receive(data));
    started.addEventListener("error", (event) => {
      event.preventDefault();
      const reason = event.message;
      this.abandon(reason ? msg("engine-crashed", { reason }) : msg("engine-not-downloaded"));
    });
    setup ??= downloadSetup();
    setup.then(
      (message) => started.postMessage(message),
      () => {
        setup = undefined;
        this.abandon(msg("engine-not-downloaded"));
      },
    );
    return started;
  }
}

/** It runs all of the page's programs. */
const shared = new Engine();

/** Gets the worker ready before any picture asks for it. */
export function prepareWorker(): void {
  if (canSimulate) shared.start();
}

export class Session {
  readonly #key = nextId++;
  readonly #engine: Engine;
  #home: Worker | undefined;
  #dropped = false;

  constructor(engine = shared) {
    this.#engine = engine;
  }

  /** Whether the worker has dropped this session's program, or has ended. */
  get lost(): boolean {
    return this.#dropped || (this.#home !== undefined && this.#home !== this.#engine.worker);
  }

  async call<O extends Op>(op: O, request: Request<O>): Promise<Reply<O>> {
    if (!canSimulate) throw new Error(msg("engine-no-webassembly"));
    this.#home = this.#engine.start();
    this.#dropped = false;
    const question: Question = { id: nextId++, session: this.#key, op, request };
    try {
      return (await this.#engine.ask(question)) as Reply<O>;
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
  const timer = setTimeout(() => shared.abandon(msg("engine-stopped")), STOP_PATIENCE_MS);
  const relent = (): void => clearTimeout(timer);
  slice.then(relent, relent);
}
