// Fetches the sandbox's files, which it cannot do itself. They are kept for the next sandbox.

const downloads = new Map<string, Promise<ArrayBuffer>>();
const arrived = new Map<string, number>();
let onArrival = (): void => {};

async function download(file: string): Promise<ArrayBuffer> {
  const { ok, body } = await fetch(new URL(file, import.meta.url));
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    start: () => void arrived.set(file, 0),
    transform(chunk, next) {
      arrived.set(file, (arrived.get(file) ?? 0) + chunk.length);
      onArrival();
      next.enqueue(chunk);
    },
  });
  const bytes = await new Response(body?.pipeThrough(counting)).arrayBuffer();
  // None of the files is HTML, as a network's login page is.
  const isPage = /^\s*</.test(new TextDecoder().decode(bytes.slice(0, 100)));
  if (!ok || isPage) throw new Error(file);
  return bytes;
}

/** `sizes` are in bytes, by name. After a failure, a second call fetches only what is missing. */
export async function downloadAll(
  sizes: Record<string, number>,
  onProgress: (fraction: number) => void,
): Promise<Map<string, ArrayBuffer>> {
  const sum = (numbers: Iterable<number>): number => [...numbers].reduce((a, b) => a + b, 0);
  onArrival = () => onProgress(sum(arrived.values()) / sum(Object.values(sizes)));
  const each = Object.keys(sizes).map(async (file) => {
    const bytes = downloads.get(file) ?? download(file);
    downloads.set(file, bytes);
    bytes.catch(() => downloads.delete(file));
    return [file, await bytes] as const;
  });
  // The call that started the sandbox is waiting by then.
  queueMicrotask(onArrival);
  return new Map(await Promise.all(each));
}
