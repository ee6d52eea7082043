// Fails on a message that is missing, unused, malformed or given the wrong arguments, on wording
// in the code, and on C++ that is said to Python. Given a folder, it checks that translation
// against the English instead.
import { DIALECTS, ENGLISH, readCatalogues, readDialect } from "./catalogues.ts";
import { findProblems, findTranslationProblems, type Problem } from "./consistency.ts";
import { allProse } from "./prose.ts";
import { allCalls } from "./uses.ts";
import { findCxx } from "./vocabulary.ts";

const folder = process.argv[2];
const english = readCatalogues(ENGLISH);

/** A dialect obeys a translation's rules. */
function dialectProblems(dialect: string): Problem[] {
  const found = findTranslationProblems(readDialect(folder ?? ENGLISH, dialect), english);
  return found.map(({ place, what }) => ({ place: `${dialect}/${place}`, what }));
}

function englishProblems(): Problem[] {
  const calls = allCalls();
  const cxx = findCxx(english, readDialect(ENGLISH, "python"), calls);
  return [...findProblems(english, calls), ...cxx, ...allProse()];
}

const problems = folder
  ? findTranslationProblems(readCatalogues(folder), english)
  : englishProblems();
problems.push(...DIALECTS.flatMap(dialectProblems));
for (const { place, what } of problems) console.error(`${place}: ${what}`);
process.exitCode = problems.length > 0 ? 1 : 0;
