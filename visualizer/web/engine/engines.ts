// The two workers that run a page's programs. Neither starts until it is asked to.
import { startSandbox } from "../sandbox/frame.ts";
import { Engine } from "./engine.ts";
import { startWorker } from "./own_worker.ts";

/** For C++, which only the simulator runs. */
export const shared = new Engine(startWorker);

/** For Python, which is really run. */
export const sandboxed = new Engine(startSandbox);
