// What the page has to say, in the reader's language. The wording is in messages/.
import { type Arguments, Catalogue } from "./catalogue.ts";

/** Filled by load.ts in a browser, and from the files in Node. */
export const readersCatalogue = new Catalogue("en");

/** The id and the names must be literals, since a test compares every call with the catalogue. */
export function msg(id: string, values?: Arguments): string {
  return readersCatalogue.format(id, values);
}
