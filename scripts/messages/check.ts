// Fails on a message that is missing, unused, malformed or given the wrong arguments, and on
// wording in the code. Given a folder, it checks that translation against the English instead.
import { ENGLISH, readCatalogues } from "./catalogues.ts";
import { findProblems, findTranslationProblems } from "./consistency.ts";
import { allProse } from "./prose.ts";
import { allCalls } from "./uses.ts";

const folder = process.argv[2];
const english = readCatalogues(ENGLISH);
const problems = folder
  ? findTranslationProblems(readCatalogues(folder), english)
  : [...findProblems(english, allCalls()), ...allProse()];
for (const { place, what } of problems) console.error(`${place}: ${what}`);
process.exitCode = problems.length > 0 ? 1 : 0;
