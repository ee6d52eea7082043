// The page's side of a worker: started once, shared by its sessions, replaced when it fails.
import { msg } from "../text/msg.ts";
import type { Answer, Interim, Question } from "./messages.ts";

/** The session's program is gone, alone or with the whole worker. The next call starts afresh. */
export class SessionLost extends Error {}

/** A worker, wherever it lives. It takes questions at once, and answers when it is ready. */
export interface Remote {
  postMessage(question: Question): void;
  terminate(): void;
}

export interface Listener {
  answer(answer: Answer): void;
  /** For every call that waits. */
  announce(interim: Interim): void;
  fail(reason: string): void;
}

interface Pending {
  resolve: (reply: object) => void;
  reject: (error: Error) => void;
  hear?: (interim: Interim) => void;
}

/** One worker at a time, and the calls that wait for it. */
export class Engine {
  worker: Remote | undefined;
  readonly #spawn: (listener: Listener) => Remote;
  readonly #pending = new Map<number, Pending>();

  constructor(spawn: (listener: Listener) => Remote) {
    this.#spawn = spawn;
  }

  /** Gives the worker, which it starts if there is none. */
  start(): Remote {
    if (this.worker) return this.worker;
    const started: Remote = this.#spawn({
      answer: (answer) => started === this.worker && this.#receive(answer),
      announce: (interim) => {
        if (started === this.worker) for (const { hear } of this.#pending.values()) hear?.(interim);
      },
      fail: (reason) => started === this.worker && this.abandon(reason),
    });
    this.worker = started;
    return started;
  }

  ask(question: Question, hear?: Pending["hear"]): Promise<object> {
    this.start().postMessage(question);
    return new Promise((resolve, reject) =>
      this.#pending.set(question.id, { resolve, reject, hear }),
    );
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
    const call = this.#pending.get(answer.id);
    if ("interim" in answer) {
      call?.hear?.(answer.interim);
      return;
    }
    const { id, reply } = answer;
    this.#pending.delete(id);
    if ("unavailable" in reply) call?.reject(new SessionLost(msg("engine-part-not-downloaded")));
    else if ("error" in reply) call?.reject(new Error(String(reply.error)));
    else call?.resolve(reply);
  }
}
