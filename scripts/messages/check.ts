// Fails on a message that is missing, unused, malformed or given the wrong arguments.
import { globSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { type Call, findCalls, findPreludeCalls } from "./calls.ts";
import { ENGLISH, ROOT, readCatalogues } from "./catalogues.ts";
import { findProblems } from "./consistency.ts";

function callsIn(pattern: string, find: (file: string, source: string) => Call[]): Call[] {
  return globSync(pattern, { cwd: ROOT, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .flatMap((path) => find(relative(ROOT, path), readFileSync(path, "utf8")));
}

const problems = findProblems(readCatalogues(ENGLISH), [
  ...callsIn(
    "{visualizer/src,visualizer/web,theme,scripts/course}/**/*.{cpp,h,ts,py,html}",
    findCalls,
  ),
  ...callsIn("visualizer/prelude/**", findPreludeCalls),
]);
for (const { place, what } of problems) console.error(`${place}: ${what}`);
process.exitCode = problems.length > 0 ? 1 : 0;
