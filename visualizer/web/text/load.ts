// Fetches catalogues. Importing a .ftl file gives the address of its hashed copy.
import { readersCatalogue } from "./msg.ts";

const loads = new Map<string, Promise<void>>();

async function fetchCatalogue(address: string): Promise<void> {
  const response = await fetch(new URL(address, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  readersCatalogue.add(await response.text());
}

/** Resolves once `msg` knows the messages of these catalogues. Each is fetched once a page. */
export async function loadCatalogues(...addresses: string[]): Promise<void> {
  for (const address of addresses) {
    if (!loads.has(address)) loads.set(address, fetchCatalogue(address));
  }
  await Promise.all(addresses.map((address) => loads.get(address)));
}
