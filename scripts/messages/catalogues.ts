// Reads the Fluent catalogues of one language.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse, type Resource } from "@fluent/syntax";

export const ROOT = join(import.meta.dirname, "../..");
export const ENGLISH = join(ROOT, "messages/en");

export interface Catalogue {
  /** The file's name without `.ftl`, with which each of its ids begins. */
  stem: string;
  text: string;
  resource: Resource;
}

export function catalogueOf(stem: string, text: string): Catalogue {
  return { stem, text, resource: parse(text, { withSpans: true }) };
}

export function readCatalogues(folder: string): Catalogue[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".ftl"))
    .map((name) => catalogueOf(basename(name, ".ftl"), readFileSync(join(folder, name), "utf8")));
}
