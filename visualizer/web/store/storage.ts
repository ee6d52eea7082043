// Browser storage that may be blocked or full. Reading never throws; writing says what went wrong.
import { msg } from "../text/msg.ts";

/** A way to reach a storage area. Merely naming a blocked one throws, hence a function. */
export type Area = () => Storage;

export const local: Area = () => localStorage;
export const session: Area = () => sessionStorage;

export function read(area: Area, key: string): string | null {
  try {
    return area().getItem(key);
  } catch {
    return null;
  }
}

/** What follows `prefix` in each key that begins with it. */
export function keys(area: Area, prefix: string): string[] {
  try {
    const storage = area();
    const all = Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? "");
    return all.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** Why storage threw this. */
export function causeOf(error: unknown): string {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  return full ? msg("store-full") : msg("store-blocked");
}

/** Stores `text`, or removes the key for null. Returns the cause if that failed. */
export function write(area: Area, key: string, text: string | null): string | undefined {
  try {
    if (text === null) area().removeItem(key);
    else area().setItem(key, text);
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}

const ASKED = "warpwalk.asked-to-keep";

/**
 * Asks the browser to spare the site's storage when it clears some. Firefox puts that to the
 * learner, so call it when they have just made something worth keeping. A tab asks once.
 */
export function askToKeepStorage(): void {
  if (read(session, ASKED) || write(session, ASKED, "yes")) return;
  // Only a secure page has `storage`, and a classroom's own server may not be one.
  navigator.storage?.persist().catch(() => undefined);
}
