// The names that can follow `cuda.` in a script, as far as the course and its readers use them.
import type { CompletionContext } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { KnownName } from "../../protocol.ts";

const AXES = ["x", "y", "z"];
const ATOMICS = ["add", "sub", "max", "min", "and_", "or_", "xor", "exch", "inc", "dec"];

/** By what stands before the dot. */
export const MEMBERS: Record<string, string[]> = {
  cuda: [
    ...["threadIdx", "blockIdx", "blockDim", "gridDim", "laneid", "warpsize"],
    ...["shared", "local", "const", "atomic", "cg"],
    "jit",
    "reduce",
    "grid(ndim)",
    "gridsize(ndim)",
    "syncthreads()",
    "syncthreads_count(predicate)",
    "syncwarp(mask)",
    "threadfence()",
    "shfl_sync(mask, value, lane)",
    "shfl_up_sync(mask, value, delta)",
    "shfl_down_sync(mask, value, delta)",
    "shfl_xor_sync(mask, value, lane_mask)",
    "all_sync(mask, predicate)",
    "any_sync(mask, predicate)",
    "ballot_sync(mask, predicate)",
    "activemask()",
    "popc(x)",
    "to_device(array)",
    "device_array(shape, dtype)",
    "device_array_like(array)",
    "pinned_array(shape, dtype)",
    "managed_array(shape, dtype)",
    "synchronize()",
    "stream()",
    "event()",
    "event_elapsed_time(start, end)",
    "get_current_device()",
  ],
  "cuda.threadIdx": AXES,
  "cuda.blockIdx": AXES,
  "cuda.blockDim": AXES,
  "cuda.gridDim": AXES,
  "cuda.shared": ["array(shape, dtype)"],
  "cuda.local": ["array(shape, dtype)"],
  "cuda.const": ["array_like(array)"],
  "cuda.cg": ["this_grid()"],
  "cuda.atomic": [
    ...ATOMICS.map((name) => `${name}(array, index, value)`),
    "cas(array, index, old, value)",
  ],
};

export function numbaNames(asked: CompletionContext): KnownName[] {
  const inside = syntaxTree(asked.state).resolveInner(asked.pos, -1).name;
  if (/Comment|String/.test(inside)) return [];
  const owner = asked.matchBefore(/\bcuda\.(\w+\.)?\w*/)?.text.replace(/\.\w*$/, "") ?? "";
  return (MEMBERS[owner] ?? []).map((declaration) => {
    const text = declaration.replace(/\(.*/, "");
    const called = text !== declaration;
    const declarations = called ? [declaration] : [];
    return { text, kind: called ? "function" : "variable", declarations, own: false };
  });
}
