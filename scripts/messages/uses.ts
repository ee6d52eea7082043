// Every place in the project that names a message.
import { globSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { type Call, findCalls, findPreludeCalls } from "./calls.ts";
import { ROOT } from "./catalogues.ts";

function callsIn(pattern: string, find: (file: string, source: string) => Call[]): Call[] {
  return globSync(pattern, { cwd: ROOT, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .flatMap((path) => find(relative(ROOT, path), readFileSync(path, "utf8")));
}

export function allCalls(): Call[] {
  return [
    ...callsIn(
      "{visualizer/src,visualizer/web,theme,scripts/course}/**/*.{cpp,h,ts,py,html}",
      findCalls,
    ),
    ...callsIn("visualizer/prelude/**", findPreludeCalls),
  ];
}
