// Reads files from the learner's disk: source as text in any encoding, and data byte for byte.
import { type Bytes, checkDataSize, exactText } from "../program/data.ts";
import { decodeSource } from "../program/decode.ts";
import { isPhoto } from "../program/photos.ts";
import {
  type DataFile,
  isHeader,
  isSource,
  MAX_FILES,
  MAX_PROGRAM_SIZE,
  type SourceFile,
  toFileName,
} from "../program/program.ts";
import { msg } from "../text/msg.ts";
import { messageOf } from "../ui/dom.ts";
import type { DataFiles } from "./data_files.ts";

export interface FileSet {
  files: SourceFile[];
  data: DataFile[];
}

/** These are data even if all their bytes happen to be characters. */
const ALWAYS_DATA = /\.(p[gpnb]m|png|jpe?g|npy|bin|raw)$/i;

export const isCode = (name: string): boolean => isSource(name) || isHeader(name);

/** `a.h` becomes `a (2).h` if that name is taken. */
export function freeName(name: string, taken: readonly { name: string }[]): string {
  let candidate = name;
  for (let n = 2; taken.some((file) => file.name === candidate); n++) {
    candidate = toFileName(name.replace(/(\.\w+)?$/, ` (${n})$1`));
  }
  return candidate;
}

function checkCodeSize(bytes: number): void {
  if (bytes > MAX_PROGRAM_SIZE) throw new Error(msg("playground-is-too-large"));
}

/** Throws if the bytes are not text. */
export async function decodeCode(bytes: Bytes): Promise<{ text: string; encoding: string }> {
  checkCodeSize(bytes.length);
  const { default: createCharset } = await import("warpwalk-charset");
  const decoded = decodeSource(bytes, await createCharset());
  if (!decoded) throw new Error(msg("playground-is-not-text"));
  return decoded;
}

async function bytesOf(file: File): Promise<Bytes> {
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(msg("playground-is-unreadable"));
  });
  return new Uint8Array(buffer);
}

/** One drop, or one choice of files, for a program that has those `beside`. */
export class FileReading {
  readonly read: FileSet = { files: [], data: [] };
  readonly remarks: string[] = [];
  refused = false;
  /** The refused pictures that would do if they were smaller. */
  readonly oversized: File[] = [];
  readonly #beside: FileSet;
  readonly #data: DataFiles;
  readonly #folder: string;

  constructor(beside: FileSet, data: DataFiles, folder: string) {
    this.#beside = beside;
    this.#data = data;
    this.#folder = folder;
  }

  async take(files: readonly File[]): Promise<void> {
    // The code says which of the others it includes.
    const rank = ({ name }: File): number => Number(!isCode(toFileName(name)));
    for (const file of [...files].sort((a, b) => rank(a) - rank(b))) {
      await this.#takeOne(file).catch((error: unknown) => {
        this.refused = true;
        if (error instanceof RangeError && isPhoto(file.name)) this.oversized.push(file);
        this.remarks.push(
          msg("playground-not-opened", { file: file.name, cause: messageOf(error) }),
        );
      });
    }
  }

  get #texts(): SourceFile[] {
    return [...this.#beside.files, ...this.read.files];
  }

  /** A file of data takes the place of an older one of its name, which is how programs know it. */
  #dataBeside(name: string): DataFile[] {
    return [...this.#beside.data.filter((file) => file.name !== name), ...this.read.data];
  }

  async #takeOne(file: File): Promise<void> {
    const name = toFileName(file.name);
    if (/\.(zip|gz|tgz|7z|rar)$/i.test(name)) throw new Error(msg("playground-is-archive"));
    if (this.#texts.length + this.#dataBeside(name).length >= MAX_FILES)
      throw new Error(msg("playground-is-one-too-many", { most: MAX_FILES }));
    const includes = (line: string) => /^\s*#\s*include/.test(line) && line.includes(name);
    if (isCode(name) || this.#texts.some(({ text }) => text.split("\n").some(includes))) {
      checkCodeSize(file.size);
      const { text, encoding } = await decodeCode(await bytesOf(file));
      if (text && !encoding.startsWith("utf"))
        this.remarks.push(msg("playground-read-as", { file: file.name, encoding }));
      return this.#addText(this.#folder + name, text);
    }
    const others = this.#dataBeside(name);
    checkDataSize(this.#data.sizeOf(others) + file.size);
    const bytes = await bytesOf(file);
    const mayBeText = !ALWAYS_DATA.test(name) && bytes.length <= MAX_PROGRAM_SIZE;
    if (mayBeText && !bytes.includes(0))
      this.remarks.push(msg("playground-not-compiled", { file: name }));
    const text = mayBeText ? exactText(bytes) : undefined;
    if (text !== undefined) return this.#addText(name, text);
    const free = freeName(name, [...this.#texts, ...others]);
    this.read.data.push(await this.#data.admit({ name: free, bytes }, others));
  }

  #addText(name: string, text: string): void {
    const taken = [...this.#texts, ...this.#beside.data, ...this.read.data];
    this.read.files.push({ name: freeName(name, taken), text });
  }
}
