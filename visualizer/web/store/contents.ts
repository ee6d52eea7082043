// The bytes of the drafts' data files, by id. They are too large for localStorage, so they go in
// IndexedDB, and this page also keeps all that it has seen.
import * as v from "valibot";
import { type Bytes, idOf } from "../program/data.ts";
import { causeOf } from "./storage.ts";

const DATABASE = "warpwalk.data";
const FILES = "files";
/** A file that no draft has may still be in another tab's Undo, or its draft on the way. */
const SPARED_MS = 60 * 60 * 1000;

const StoredSchema = v.object({ saved: v.number(), bytes: v.instance(Uint8Array) });

const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Resolves once what `work` did is on the disk. */
async function inStore<T>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<T>,
): Promise<T> {
  const opening = indexedDB.open(DATABASE, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
  const database = await resultOf(opening);
  const transaction = database.transaction(FILES, mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
  const [result] = await Promise.all([work(transaction.objectStore(FILES)), ended]);
  return result;
}

const recordIn = async (store: IDBObjectStore, id: IDBValidKey) =>
  v.parse(v.fallback(v.optional(StoredSchema), undefined), await resultOf(store.get(id)));

export class Contents {
  readonly #seen = new Map<string, Bytes>();

  /** Gives their id. They are only in this page until they are saved. */
  add(bytes: Bytes): string {
    const id = idOf(bytes);
    this.#seen.set(id, bytes);
    return id;
  }

  /** Only those that were added or fetched. */
  get(id: string): Bytes | undefined {
    return this.#seen.get(id);
  }

  async fetch(id: string): Promise<Bytes | undefined> {
    if (!this.#seen.has(id)) {
      const record = await inStore("readonly", (store) => recordIn(store, id)).catch(() => {});
      if (record) this.#seen.set(id, record.bytes as Bytes);
    }
    return this.#seen.get(id);
  }

  /** Resolves to the cause if it failed. */
  async save(id: string): Promise<string | undefined> {
    const bytes = this.#seen.get(id);
    const put = async (store: IDBObjectStore): Promise<void> => {
      if (bytes && (await resultOf(store.count(id))) === 0)
        await resultOf(store.put({ saved: Date.now(), bytes }, id));
    };
    return inStore("readwrite", put).then(() => undefined, causeOf);
  }

  /** Deletes the files that nothing has needed for a while. */
  async sweep(isNeeded: (id: string) => boolean): Promise<void> {
    const sweep = async (store: IDBObjectStore): Promise<void> => {
      for (const id of await resultOf(store.getAllKeys())) {
        if (this.#seen.has(String(id)) || isNeeded(String(id))) continue;
        const record = await recordIn(store, id);
        if (record && Date.now() - record.saved > SPARED_MS) store.delete(id);
      }
    };
    await inStore("readwrite", sweep).catch(() => {});
  }
}
