// One program's calls, which go to the worker for its language.
import { isPython } from "../program/language.ts";
import type { SourceFile } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { type Engine, type Remote, SessionLost } from "./engine.ts";
import { sandboxed, shared } from "./engines.ts";
import type { Interim, Op, Question, Reply, Request } from "./messages.ts";

/** Work comes in short slices, so one that outlasts a Stop by this long is stuck. */
const STOP_PATIENCE_MS = 3000;
/** A script, though, is one slice however long it runs. */
const SCRIPT_PATIENCE_MS = 400;

let nextId = 0;

export const canSimulate = typeof WebAssembly === "object" && typeof Worker === "function";

/** Gets the worker ready before any picture asks for it. */
export function prepareWorker(): void {
  if (canSimulate) shared.start();
}

export class Session {
  readonly #key = nextId++;
  readonly #forCpp: Engine;
  #python = false;
  #home: Remote | undefined;
  #dropped = false;
  #call: Promise<unknown> = Promise.resolve();

  constructor(forCpp = shared) {
    this.#forCpp = forCpp;
  }

  /** Whether the last files that it was given were Python. */
  get python(): boolean {
    return this.#python;
  }

  /** Whether the worker has dropped this session's program, or has ended. */
  get lost(): boolean {
    return this.#dropped || (this.#home !== undefined && this.#home !== this.#engine.worker);
  }

  get #engine(): Engine {
    return this.#python ? sandboxed : this.#forCpp;
  }

  async call<O extends Op>(
    op: O,
    request: Request<O>,
    hear?: (interim: Interim) => void,
  ): Promise<Reply<O>> {
    if (!canSimulate) throw new Error(msg("engine-no-webassembly"));
    const { files } = request as { files?: SourceFile[] };
    if (files) this.#python = isPython(files);
    this.#home = this.#engine.start();
    this.#dropped = false;
    const question: Question = { id: nextId++, session: this.#key, op, request };
    this.#call = this.#engine.ask(question, hear);
    try {
      return (await this.#call) as Reply<O>;
    } catch (error) {
      this.#dropped = error instanceof SessionLost;
      throw error;
    }
  }

  /** Ends the worker unless the last call finishes soon. */
  insist(patience = this.#python ? SCRIPT_PATIENCE_MS : STOP_PATIENCE_MS): void {
    const engine = this.#engine;
    const timer = setTimeout(() => {
      engine.abandon(msg("engine-stopped"));
      // Python is slow to start, and can do that while the learner mends the script.
      if (engine === sandboxed) engine.start();
    }, patience);
    const relent = (): void => clearTimeout(timer);
    this.#call.then(relent, relent);
  }
}
