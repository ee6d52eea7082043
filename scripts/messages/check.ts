// Fails on a message that is missing, unused, malformed or given the wrong arguments, and on
// wording in the code.
import { ENGLISH, readCatalogues } from "./catalogues.ts";
import { findProblems } from "./consistency.ts";
import { allProse } from "./prose.ts";
import { allCalls } from "./uses.ts";

const problems = [...findProblems(readCatalogues(ENGLISH), allCalls()), ...allProse()];
for (const { place, what } of problems) console.error(`${place}: ${what}`);
process.exitCode = problems.length > 0 ? 1 : 0;
