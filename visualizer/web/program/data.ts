// A program's files of data. A program holds only their names and ids: the bytes are kept apart.
import { msg } from "../text/msg.ts";
import type { DataFile, Program } from "./program.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/** The most that a program's data may take together, with the copies of its pictures. */
export const MAX_DATA_SIZE = 80_000_000;

export const dataOf = ({ data = [] }: Program): DataFile[] => data;

/** A program with no data has no such field, and so is stored as it always was. */
export function setData(program: Program, data: DataFile[]): void {
  if (data.length > 0) program.data = data;
  else delete program.data;
}

export function checkDataSize(bytes: number): void {
  if (bytes > MAX_DATA_SIZE) throw new RangeError(msg("files-too-large", { most: MAX_DATA_SIZE }));
}

/** Equal bytes have equal ids. Only a secure page has the browser's own digests. */
export function idOf(bytes: Bytes): string {
  let [first, second] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    first = Math.imul(first ^ byte, 0x01000193);
    second = Math.imul(second ^ byte, 0x5bd1e995);
    second ^= second >>> 15;
  }
  return [bytes.length, first >>> 0, second >>> 0].map((part) => part.toString(36)).join("-");
}

/** The text that gives exactly these bytes again when an editor holds it, if there is one. */
export function exactText(bytes: Bytes): string | undefined {
  const text = new TextDecoder().decode(bytes);
  const changes = /[\0\r\uFFFD]/.test(text) || new TextEncoder().encode(text).length < bytes.length;
  return changes ? undefined : text;
}
