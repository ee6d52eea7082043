// Takes the place of engine/engines.ts in a notebook, where one worker serves both languages.
import { Engine, type Listener, type Remote } from "../engine/engine.ts";
import { msg } from "../text/msg.ts";
import { addressOf, type FigureFrame, fileOf, type Handover } from "./handover.ts";

function startWorker(listener: Listener): Remote {
  const { files, log } = (frameElement as FigureFrame).warpwalk;
  const worker = new Worker(addressOf(fileOf({ files }, "worker.js"), "text/javascript"));
  worker.addEventListener("message", ({ data }) => listener.answer(data));
  worker.addEventListener("error", ({ message }) =>
    listener.fail(msg("engine-crashed", { reason: message })),
  );
  worker.postMessage({ files, log } satisfies Handover);
  return worker;
}

export const shared = new Engine(startWorker);
export const sandboxed = shared;
