// What the page has to say, in the reader's language. The wording is in messages/.
import { type Arguments, Catalogue } from "./catalogue.ts";

/** Filled by load.ts in a browser, and from the files in Node. */
export const readersCatalogue = new Catalogue("en");

/** The id and the names must be literals, since a test compares every call with the catalogue. */
export function msg(id: string, values?: Arguments): string {
  return readersCatalogue.format(id, values);
}

/** These two join whole messages, and need messages/en/join.ftl. */
export const sentences = (parts: readonly (string | false)[]): string =>
  parts.filter(Boolean).join(msg("join-sentences"));
export const series = (parts: readonly string[]): string => parts.join(msg("join-series"));

/** An argument that stands for an element, wherever the language puts it: see `aroundSlot`. */
export const SLOT = "\uFFFC";

export function aroundSlot(message: string): [before: string, after: string] {
  const [before = "", ...after] = message.split(SLOT);
  return [before, after.join("")];
}
