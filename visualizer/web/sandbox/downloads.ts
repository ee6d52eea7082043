// Fetches the sandbox's files, which it cannot do itself. They are kept for the next sandbox.

const downloads = new Map<string, Promise<ArrayBuffer>>();
const arrived = new Map<string, number>();
let onArrival = (): void => {};

/** A file of another size is an error page, or a network's login page. */
async function download(file: string, size: number): Promise<ArrayBuffer> {
  const reader = (await fetch(new URL(file, import.meta.url))).body?.getReader();
  const bytes = new Uint8Array(size);
  let length = 0;
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    bytes.set(next.value, length);
    length += next.value.length;
    arrived.set(file, length);
    onArrival();
  }
  if (length !== size) throw new Error(file);
  return bytes.buffer;
}

/** `sizes` are in bytes, by name. After a failure, a second call fetches only what is missing. */
export async function downloadAll(
  sizes: Record<string, number>,
  onProgress: (fraction: number) => void,
): Promise<Map<string, ArrayBuffer>> {
  const sum = (numbers: Iterable<number>): number => [...numbers].reduce((a, b) => a + b, 0);
  onArrival = () => onProgress(sum(arrived.values()) / sum(Object.values(sizes)));
  const each = Object.entries(sizes).map(async ([file, size]) => {
    const bytes = downloads.get(file) ?? download(file, size);
    downloads.set(file, bytes);
    bytes.catch(() => downloads.delete(file));
    return [file, await bytes] as const;
  });
  // The call that started the sandbox is waiting by then.
  queueMicrotask(onArrival);
  return new Map(await Promise.all(each));
}
