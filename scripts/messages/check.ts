// Fails on a message that is missing, unused, malformed or given the wrong arguments.
import { ENGLISH, readCatalogues } from "./catalogues.ts";
import { findProblems } from "./consistency.ts";
import { allCalls } from "./uses.ts";

const problems = findProblems(readCatalogues(ENGLISH), allCalls());
for (const { place, what } of problems) console.error(`${place}: ${what}`);
process.exitCode = problems.length > 0 ? 1 : 0;
