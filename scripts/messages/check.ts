// Fails on a message that is missing, unused, malformed or given the wrong arguments, and on
// wording in the code. Given a folder, it checks that translation against the English instead.
import { DIALECTS, ENGLISH, readCatalogues, readDialect } from "./catalogues.ts";
import { findProblems, findTranslationProblems, type Problem } from "./consistency.ts";
import { allProse } from "./prose.ts";
import { allCalls } from "./uses.ts";

const folder = process.argv[2];
const english = readCatalogues(ENGLISH);

/** A dialect obeys a translation's rules. */
function dialectProblems(dialect: string): Problem[] {
  const found = findTranslationProblems(readDialect(folder ?? ENGLISH, dialect), english);
  return found.map(({ place, what }) => ({ place: `${dialect}/${place}`, what }));
}

const problems = folder
  ? findTranslationProblems(readCatalogues(folder), english)
  : [...findProblems(english, allCalls()), ...allProse()];
problems.push(...DIALECTS.flatMap(dialectProblems));
for (const { place, what } of problems) console.error(`${place}: ${what}`);
process.exitCode = problems.length > 0 ? 1 : 0;
