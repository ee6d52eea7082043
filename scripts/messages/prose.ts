// Finds English that is written in C++ or TypeScript, where no translator would see it.
import { ROOT } from "./catalogues.ts";
import type { Problem } from "./consistency.ts";
import { lineAt, readFiles } from "./files.ts";

const SOURCES = "{visualizer/src,visualizer/web,theme/scripts}/**/*.{cpp,h,ts}";
const EXEMPT = [
  "visualizer/src/text/fluent.cpp", // It speaks when a catalogue cannot be read,
  "visualizer/src/text/formatter.cpp", // and so does this.
  "visualizer/src/harness/hints.cpp", // A hint's words are syntax, the same in every language.
  "visualizer/src/lang/python/assembler.cpp", // It lists enumerators, such as `Not`.
  "visualizer/web/editor/phrases.ts", // CodeMirror looks its phrases up by their English.
];

/** Comments, characters, and what is for a programmer come first, so that they are passed over. */
const TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|(?<!\w)'(?:[^'\\\n]|\\.)*'|(?:static_assert|logic_error)\([^;]*;|"((?:[^"\\\n]|\\.)*)"|`([^`\n]*)`/g;
/** Lists of names have spaces too, but not these words. */
const ENGLISH = /(?:^| )(?:the|an?|is|are|of|to|has|not|was|cannot|with|in|it) [a-z`]/i;

export function findProse(file: string, source: string): Problem[] {
  return [...source.matchAll(TOKEN)].flatMap(({ 1: quoted, 2: template, index }) => {
    if (!ENGLISH.test(quoted ?? template ?? "")) return [];
    const place = `${file}:${lineAt(source, index)}`;
    return [{ place, what: "this wording belongs in messages/en" }];
  });
}

export function allProse(): Problem[] {
  return readFiles(ROOT, SOURCES)
    .filter(([file]) => !EXEMPT.includes(file))
    .flatMap(([file, source]) => findProse(file, source));
}
