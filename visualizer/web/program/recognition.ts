// Tells Python from C++ by its look, for a text that was pasted under the other's name.
import { isCppSource, isScript } from "./language.ts";
import type { SourceFile } from "./program.ts";

/** Of either language. A directive is a sign first. */
const COMMENT = /\/\*[\s\S]*?(?:\*\/|$(?!\n))|\/\/.*|#.*/;
const PYTHON = [
  /^[rR]?(?:"""|''')/,
  /^import [\w., ]+(?=#|$)/,
  /^from [\w.]+ import /,
  /^[ \t]*(?:@\w|def \w+\()/,
  /^(?:for \w+ in |while True:|print\(.*\)[ \t]*$)/,
];
const CPP = [
  /^[ \t]*#(?: ?include ?[<"]|(?:define|pragma|ifn?def|if) )/,
  /\b__(?:global|device|host)__\b/,
  /^(?:int|void|using|namespace|template|struct|extern|static)[ <]+[\w"]/,
];

const anyOf = (patterns: RegExp[]): string => patterns.map(({ source }) => source).join("|");
const SIGN = new RegExp(
  `(?<python>${anyOf(PYTHON)})|(?<cpp>${anyOf(CPP)})|${COMMENT.source}`,
  "gm",
);

/** The first sign decides, since either language may quote the other further down. */
export function recognise(text: string): "python" | "cpp" | undefined {
  for (const { groups } of text.matchAll(SIGN)) {
    if (groups?.python) return "python";
    if (groups?.cpp) return "cpp";
  }
  return undefined;
}

/** The name that a program's only source file should have, if its text is in the other language. */
export function misnamed(files: readonly SourceFile[]): { from: string; to: string } | undefined {
  const [only, ...others] = files.filter(({ name }) => isCppSource(name) || isScript(name));
  if (!only || others.length > 0) return undefined;
  const language = recognise(only.text);
  if (!language || (language === "python") === isScript(only.name)) return undefined;
  return { from: only.name, to: only.name.replace(/\w+$/, language === "python" ? "py" : "cu") };
}

/** Puts a program's chief file first: C++, or else a script that none of the others imports. */
export function chiefFirst(files: readonly SourceFile[]): SourceFile[] {
  const imports = files.flatMap(({ text }) => text.match(/^[ \t]*(?:from|import) .*/gm) ?? []);
  const imported = new Set(imports.flatMap((line) => line.split(/[\s,.]+/)));
  const rank = ({ name }: SourceFile): number => {
    if (isCppSource(name)) return 0;
    if (isScript(name)) return imported.has(name.replace(/\.\w+$/, "")) ? 2 : 1;
    return 3;
  };
  return files.toSorted((a, b) => rank(a) - rank(b));
}
