// The catalogues and the prelude's headers as the WebAssembly module gets them: by the paths of
// src/text/resources.h, and without the comments that would only add to the download.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../messages/catalogues.ts";
import { readFiles } from "../messages/files.ts";

/** Texts by their paths. */
export type Resources = Map<string, string>;

export const LANGUAGES = readdirSync(join(ROOT, "messages"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** Lines keep their numbers. */
function strippedHeader(text: string): string {
  return text
    .replace(/(^| )\/\/ .*/gm, "")
    .replace(/^ +/gm, "")
    .replace(/ +\\$/gm, " \\");
}

function strippedCatalogue(text: string): string {
  return text.replace(/^(#.*)?\n/gm, "");
}

function read(folder: string, pattern: string, strip: (text: string) => string) {
  return readFiles(folder, pattern).map(([path, text]) => [path, strip(text)] as const);
}

export function readResources(): Resources {
  return new Map([
    ...read(ROOT, "messages/*/**/*.ftl", strippedCatalogue),
    ...read(join(ROOT, "visualizer"), "prelude/**", strippedHeader),
  ]);
}
