// PGM and PPM: a short header and then the pixels, which a program reads with no library.
import type { Bytes } from "./data.ts";

/** Red, green, blue and alpha, row by row, as a canvas has them. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

const GAP = String.raw`(?:\s|#[^\n]*\n)+`;
const HEADER = new RegExp(String.raw`^P([2356])${GAP}(\d+)${GAP}(\d+)${GAP}(\d+)\s`);
const LONGEST_HEADER = 4096;

/** With one channel it is a PGM, in the grey that a harness makes of a PPM. */
export function encodeNetpbm({ width, height, data }: Pixels, channels: 1 | 3): Bytes {
  const header = new TextEncoder().encode(`P${channels === 1 ? 5 : 6}\n${width} ${height}\n255\n`);
  const bytes = new Uint8Array(header.length + width * height * channels);
  bytes.set(header);
  for (let from = 0, to = header.length; from < data.length; from += 4) {
    const red = data[from] ?? 0;
    const green = data[from + 1] ?? 0;
    const blue = data[from + 2] ?? 0;
    bytes[to++] = channels === 3 ? red : (299 * red + 587 * green + 114 * blue + 500) / 1000;
    if (channels === 1) continue;
    bytes[to++] = green;
    bytes[to++] = blue;
  }
  return bytes;
}

function levelsOf(body: Bytes, asText: boolean, brightest: number): ArrayLike<number> {
  if (asText) return new TextDecoder().decode(body).trim().split(/\s+/).map(Number);
  if (brightest < 256) return body;
  const view = new DataView(body.buffer, body.byteOffset);
  return new Uint16Array(body.length >> 1).map((_, at) => view.getUint16(2 * at));
}

/** Nothing unless the bytes are a whole PGM or PPM, binary or plain. */
export function decodeNetpbm(bytes: Bytes): Pixels | undefined {
  const header = HEADER.exec(new TextDecoder("latin1").decode(bytes.subarray(0, LONGEST_HEADER)));
  if (!header) return undefined;
  const [kind = 0, width = 0, height = 0, brightest = 0] = header.slice(1).map(Number);
  const levels = levelsOf(bytes.subarray(header[0].length), kind < 5, brightest);
  const channels = kind % 3 === 0 ? 3 : 1;
  const count = width * height;
  if (count === 0 || levels.length < count * channels) return undefined;
  const data = new Uint8ClampedArray(4 * count).fill(255);
  for (let pixel = 0; pixel < count; pixel++) {
    for (let channel = 0; channel < 3; channel++) {
      const level = levels[pixel * channels + (channel % channels)] ?? 0;
      data[4 * pixel + channel] = (level * 255) / brightest;
    }
  }
  return { width, height, data };
}
