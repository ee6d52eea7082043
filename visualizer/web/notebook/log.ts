// Plays a script's requests again. python/warpwalk/notebook/log.py recorded them.
import type { Link } from "../engine/module.ts";

const LENGTH_BYTES = 8;

export function play(log: ArrayBuffer, link: Link): void {
  let at = 0;
  const take = (count: number): Uint8Array => {
    at += count;
    return new Uint8Array(log, at - count, count);
  };
  const length = (): number =>
    Number(new DataView(log).getBigUint64(take(LENGTH_BYTES).byteOffset, true));
  while (at < log.byteLength) {
    const [request, data] = [length(), length()];
    link.send(new TextDecoder().decode(take(request)), take(data));
    while (link.work());
    if ("ended" in JSON.parse(link.reply())) return;
  }
}
