// Moves the code that a first figure does not need out of the WebAssembly module, into the parts in
// deferred/ beside it. visualizer/web/engine/deferred.ts loads each at the first call into it.
//
// Usage: split_module.ts BINARYEN_FOLDER MODULE FEATURE_OPTION...   The module must have its names.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { closure } from "./closure.ts";

/** The function that reads one of these requests, answers it and writes the reply. */
const serving = (requests: string): string =>
  `scene::Protocol::serve<warpwalk::scene::schema::(${requests})Request>`;

/** How the names of each part's functions begin. Whatever only they call goes with them. */
const PARTS: Record<string, string[]> = {
  harness: [
    "harness::",
    "lang::cxx::take_inventory",
    serving("Correct"),
    "scene::(harness_reply|corrected|Harnessing::(begin|advance|finish))",
  ],
  estimates: ["analysis::cost::"],
  views: [
    "scene::make_(tiling|warp|race|host|occupancy|roofline)_view",
    "scene::(Tiling|Loads|History|Warp|Race|Host|Occupancy|Roofline)View::",
    "scene::(Stream|Sequence)Chart::",
  ],
  data: [
    "scene::(data::|members_label|room_for_members|describe_members)",
    "analysis::FilmRecorder::",
  ],
  assist: ["lang::assist::", serving("Check|Complete|Describe")],
  profile: ["scene::profile::"],
  script: ["(lang|analysis)::python::(?!starter)", "machine::script::", "wasm::Pyodide::"],
  tools: [
    "lang::nvcc::plan_build",
    serving("BuildPlan|File|Grade|Grading|Svg"),
    "machine::routines::(?!natives)",
    "analysis::(Grader::|parse_exercise|LoopFinder::|DetourFinder::|Transcript::|WorkloadMeter::)",
    "analysis::BreakpointSearch::(?!Query)",
    "scene::to_svg",
  ],
};

/** In expressions. The optimiser merges equal functions, so a small one may serve others too. */
const SMALL = 24;

/** A template's name begins with the type that it returns, which says nothing of its callers. */
const RETURN_TYPE = /^[\w:*&]+\\20/;
const SERVING = /^void\\20warpwalk::scene::Protocol::serve</;

const [binaryen = "", module = "", ...features] = process.argv.slice(2);

const run = (tool: string, ...options: string[]): string =>
  execFileSync(join(binaryen, tool), [module, ...features, "--quiet", ...options], {
    encoding: "utf8",
    maxBuffer: 1 << 30,
  });

const listing = run("wasm-opt", "--nm", "--print-call-graph", "--strip-debug", "-o", module);
const pairs = (pattern: RegExp) =>
  Array.from(listing.matchAll(pattern), ([, first = "", second = ""]) => [first, second] as const);
const names = (pattern: RegExp): string[] => pairs(pattern).map(([name]) => name);

const sizes = new Map(pairs(/^ {4}(\S+) : (\d+)$/gm).map(([name, size]) => [name, Number(size)]));
const exported = names(/^ +"(\S+)" \[style="filled", fillcolor="gray"\]/gm);
const inTable = new Set(names(/^ +"(\S+)" \[style="filled, rounded"\]/gm));
const callees = new Map([...sizes.keys()].map((name) => [name, [] as string[]]));
for (const [caller, callee] of pairs(/^ +"(\S+)" -> "(\S+)"; \/\/ call$/gm)) {
  callees.get(caller)?.push(callee);
}

/** The functions by which a part is entered. */
function entriesOf(beginning: string): string[] {
  const pattern = new RegExp(`warpwalk::${beginning}`);
  const entries = [...sizes].filter(([name, size]) => {
    const at = name.replaceAll("\\28anonymous\\20namespace\\29::", "").search(pattern);
    // Who calls through the table is unknown, so there a template's argument decides too.
    const anywhere = inTable.has(name) || SERVING.test(name);
    const named = anywhere ? at >= 0 : at === 0 && !RETURN_TYPE.test(name);
    // A failed download throws, which a destructor must not.
    return named && size > SMALL && !name.includes("::~");
  });
  if (entries.length === 0) throw new Error(`No function's name begins with ${beginning}`);
  return entries.map(([name]) => name);
}

const parts = Object.entries(PARTS).map(([part, beginnings]) => ({
  part,
  entries: beginnings.flatMap(entriesOf),
}));
const allEntries = new Set(parts.flatMap(({ entries }) => entries));
const notEntries = (all: string[] = []): string[] => all.filter((name) => !allEntries.has(name));
const reach = (start: string[]): string[] =>
  closure(start, (name) => notEntries(callees.get(name)));

const kept = reach(notEntries([...exported, ...inTable]));
const folder = join(dirname(module), "deferred");
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
// With no names, the splitter makes its new exports short, and knows a function by its position.
let left = [...sizes.keys()];
for (const { part, entries } of parts) {
  const others = parts.flatMap((other) => (other.part === part ? [] : reach(other.entries)));
  const shared = new Set([...kept, ...others]);
  const own = new Set(reach(entries).filter((name) => !shared.has(name)));
  const positions = left.flatMap((name, position) => (own.has(name) ? [position] : []));
  left = left.filter((name) => !own.has(name));
  const naming = [`--placeholder-namespace=${part}`, `--export-prefix=${part[0]}_`];
  const outputs = ["-o1", module, "-o2", join(folder, `${part}.wasm`)];
  run("wasm-split", `--split-funcs=${positions}`, ...naming, ...outputs);
}
