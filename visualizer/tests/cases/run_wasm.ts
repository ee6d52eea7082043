// Runs programs in the WebAssembly module: a `load` request on each line of standard input, and its
// report and output on a line of standard output.
import { createInterface } from "node:readline";
import type { WasmSession } from "../../web/engine/module.ts";
import type { Calls } from "../../web/protocol.ts";
import { loadModule } from "../support/module.ts";

function call<Op extends keyof Calls>(
  session: WasmSession,
  op: Op,
  request: Calls[Op]["request"],
): Calls[Op]["reply"] {
  const reply = JSON.parse(session.request(JSON.stringify({ op, ...request })));
  if ("error" in reply) throw new Error(reply.error);
  return reply;
}

function run(session: WasmSession, request: Calls["load"]["request"]): object {
  let output = "";
  for (let work = call(session, "load", request); ; work = call(session, "advance", {})) {
    for (const { channel, text } of work.output) {
      if (channel === "out") output += text;
    }
    if (work.state) return { output, report: call(session, "report", {}) };
  }
}

const warpwalk = await loadModule();

for await (const line of createInterface({ input: process.stdin })) {
  const session = new warpwalk.Session();
  try {
    console.log(JSON.stringify(run(session, JSON.parse(line))));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  } finally {
    session.delete();
  }
}
