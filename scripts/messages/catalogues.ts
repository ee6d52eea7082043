// Reads the Fluent catalogues of one language.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse, type Resource } from "@fluent/syntax";

export const ROOT = join(import.meta.dirname, "../..");
export const ENGLISH = join(ROOT, "messages/en");
/** Folders within a language's own, which reword messages for a programming language. */
export const DIALECTS = ["python"];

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

export function readDialect(folder: string, dialect: string): Catalogue[] {
  const path = join(folder, dialect);
  return existsSync(path) ? readCatalogues(path) : [];
}
