// The worker's store of catalogues and headers, which come in the packs of scripts/resources/.

/** The module needs a file in the middle of a call, so this blocks, as only a worker may. */
export function download(file: string): ArrayBuffer {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(file, import.meta.url), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${file}: ${request.status}`);
  return request.response;
}

/** Throws if the pack lacks the file, as a network's login page would. */
function extract(path: string, pack: string): string {
  const stem = /^messages\/.*\/(\w+)\.ftl$/.exec(path)?.[1];
  const text: string | undefined = stem
    ? pack.match(new RegExp(`^${stem}-.*(\n .*)*`, "gm"))?.join("\n")
    : JSON.parse(pack)[path];
  if (text === undefined) throw new Error(path);
  return text;
}

/** `arrived` has the texts of the packs that the page has downloaded already, by file name. */
export function resourceReader(arrived: Map<string, string>) {
  return (path: string): string | undefined | null => {
    const file = PACK_OF_RESOURCE[path];
    if (file === undefined) return undefined;
    try {
      const pack = arrived.get(file) ?? new TextDecoder().decode(download(file));
      arrived.set(file, pack);
      return extract(path, pack);
    } catch {
      arrived.delete(file);
      return null;
    }
  };
}
