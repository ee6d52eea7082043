// Reads the project's own text files.
import { globSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";

/** The text of each file that matches, by its path from `folder`, in the order of those paths. */
export function readFiles(folder: string, pattern: string): [path: string, text: string][] {
  return globSync(pattern, { cwd: folder, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((file) => [relative(folder, file), readFileSync(file, "utf8")]);
}

export function lineAt(text: string, index: number): number {
  return text.slice(0, index).split("\n").length;
}
