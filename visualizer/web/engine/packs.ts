// The worker's store of catalogues and headers, which come in the packs of scripts/resources/.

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
export function resourceReader(
  arrived: Map<string, string>,
  download: (file: string) => ArrayBuffer,
) {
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
