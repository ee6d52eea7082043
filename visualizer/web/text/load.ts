// Fetches catalogues. Importing a .ftl file gives the address of its hashed copy.
import { readersCatalogue } from "./msg.ts";

const loads = new Map<string, Promise<void>>();

async function fetchCatalogue(address: string): Promise<void> {
  const response = await fetch(new URL(address, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  readersCatalogue.add(await response.text());
}

function load(address: string): Promise<void> {
  const loading = loads.get(address) ?? fetchCatalogue(address);
  loads.set(address, loading);
  loading.catch(() => loads.delete(address));
  return loading;
}

/** Resolves once `msg` knows the messages of these catalogues. Only a failed one is fetched twice. */
export async function loadCatalogues(...addresses: string[]): Promise<void> {
  await Promise.all(addresses.map(load));
}
