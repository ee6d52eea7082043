// Named parts of a source file, marked by the comments `[name]` and `[/name]` on lines of their own.

const MARKER = /^\s*(?:\/\/|#) \[(\/?[\w-]+)\]\s*$/;

/** A file cut around one part: `before + body + after` is the file again. */
export interface Part {
  before: string;
  body: string;
  after: string;
  /** The file's line number of the first line of `body`. */
  firstLine: number;
}

/** Cuts out the part called `name`, or takes the whole file if there is none. */
export function cutPart(text: string, name: string): Part {
  const lines = text.split("\n");
  const open = lines.findIndex((line) => line.match(MARKER)?.[1] === name);
  const close = lines.findIndex((line) => line.match(MARKER)?.[1] === `/${name}`);
  if (open < 0 || close < open) return { before: "", body: text, after: "", firstLine: 1 };
  return {
    before: `${lines.slice(0, open + 1).join("\n")}\n`,
    body: lines.slice(open + 1, close).join("\n"),
    after: `\n${lines.slice(close).join("\n")}`,
    firstLine: open + 2,
  };
}

export function dropMarkers(text: string): string {
  return text
    .split("\n")
    .filter((line) => !MARKER.test(line))
    .join("\n");
}
