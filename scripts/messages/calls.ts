// Finds where source code names a message: `msg("id", ARGUMENTS)`, or `Id("id")` in a table.
import { lineAt } from "./files.ts";

export interface Call {
  file: string;
  line: number;
  /** Several, if the code chooses between literals. None, if it passes on an `Id`. */
  ids: string[];
  names: string[];
}

const STRING = /"(?:[^"\\\n]|\\.)*"|(?<!\w)'(?:[^'\\\n]|\\.)*'/.source;
const COMMENT = /(?<=^|\s)(?:\/\/|# ).*|\/\*[\s\S]*?\*\//.source;
const COMMENTS_AND_STRINGS = new RegExp(`${STRING}|${COMMENT}`, "gm");
/** Here `//` divides. A docstring goes the way of a comment. */
const PYTHON_COMMENTS_AND_STRINGS = new RegExp(`"""[^]*?"""|${STRING}|#.*`, "g");
const PUNCTUATION = new RegExp(`${STRING}|[,()[\\]{}]`, "g");

/** The comma-separated items between the bracket that `text` starts with and its partner. */
function items(text: string): string[] {
  const found: string[] = [];
  let depth = 0;
  let start = 1;
  for (const { 0: token, index } of text.matchAll(PUNCTUATION)) {
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token)) depth--;
    if (depth === 0 || (depth === 1 && token === ",")) {
      found.push(text.slice(start, index).trim());
      start = index + 1;
    }
    if (depth === 0) break;
  }
  return found.filter(Boolean);
}

/** C++ has `{{"n", 1}}`, TypeScript has `{ n: 1 }`, and Python and Jinja have `n=1`. */
function argumentNames(rest: string[]): string[] {
  const named = rest[0]?.startsWith("{") ? items(rest[0]) : rest;
  return named.map((each) => /^(?:\{\s*")?(\w+)/.exec(each)?.[1] ?? each);
}

export function findCalls(file: string, source: string): Call[] {
  const skipped = file.endsWith(".py") ? PYTHON_COMMENTS_AND_STRINGS : COMMENTS_AND_STRINGS;
  const code = source.replace(skipped, (found) =>
    /^(?!""")["']/.test(found) ? found : found.replace(/./g, ""),
  );
  return [...code.matchAll(/\b(?:msg|Id)(?=\()/g)].map(({ 0: name, index }) => {
    const [first = "", ...rest] = items(code.slice(index + name.length));
    const ids = [...first.matchAll(/["']([a-z\d]+(?:-[a-z\d]+)+)["']/g)].map((id) => id[1] ?? "");
    return {
      file,
      line: lineAt(code, index),
      ids,
      names: ids.length > 0 ? argumentNames(rest) : [],
    };
  });
}

/** The prelude's strings are `"prelude-id"`, or `"prelude-id NAME"` to give `$name`. */
export function findPreludeCalls(file: string, source: string): Call[] {
  return [...source.matchAll(/"(prelude-[a-z-]+)( ?)/g)].map(({ 1: id = "", 2: space, index }) => ({
    file,
    line: lineAt(source, index),
    ids: [id],
    names: space ? ["name"] : [],
  }));
}
