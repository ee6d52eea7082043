// Fails on a message that is missing, unused, malformed or given the wrong arguments.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findCalls } from "./calls.ts";
import { ENGLISH, ROOT, readCatalogues } from "./catalogues.ts";
import { findProblems } from "./consistency.ts";

const SOURCES = ["visualizer/{src,web}/**", "theme/**", "scripts/course/**"];

const calls = globSync(SOURCES, { cwd: ROOT })
  .filter((file) => /\.(cpp|h|ts|py|html)$/.test(file))
  .flatMap((file) => findCalls(file, readFileSync(join(ROOT, file), "utf8")));
const problems = findProblems(readCatalogues(ENGLISH), calls);
for (const { place, what } of problems) console.error(`${place}: ${what}`);
process.exitCode = problems.length > 0 ? 1 : 0;
