// Share links. The whole project travels in the fragment, which browsers send to no server:
// `#v1=` and then JSON, compressed as zlib, in URL-safe base64.
import { MAX_PROGRAM_SIZE, type Project, ProjectSchema } from "../program/program.ts";
import { msg } from "../text/msg.ts";
import { FormatError, NewerFormatError, parseJson, validate } from "./format.ts";

export const MAX_FRAGMENT_LENGTH = 64_000;
const FRAGMENT = /^#v(\d+)=(.*)$/s;

function checkLength(length: number): void {
  if (length <= MAX_FRAGMENT_LENGTH) return;
  throw new FormatError(msg("store-link-too-long", { length, most: MAX_FRAGMENT_LENGTH }));
}

function checkSize(bytes: number): void {
  if (bytes <= MAX_PROGRAM_SIZE) return;
  throw new FormatError(msg("store-program-too-large", { most: MAX_PROGRAM_SIZE }));
}

/** Stops at the size limit, since a short link can unpack to a great deal. */
async function inflate(base64: string): Promise<string> {
  const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    checkSize(size);
    chunks.push(next.value);
  }
  return new Blob(chunks).text();
}

export const isShareFragment = (fragment: string): boolean => FRAGMENT.test(fragment);

/** Throws a FormatError if the project is too large for a link. */
export async function encodeFragment({ title, program, options }: Project): Promise<string> {
  const json = new Blob([JSON.stringify({ title, program, options })]);
  checkSize(json.size);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const fragment = `#v1=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  checkLength(fragment.length);
  return fragment;
}

/** Throws a FormatError if the link is damaged, oversized or from a later release. */
export async function decodeFragment(fragment: string): Promise<Project> {
  const [, version, data = ""] = fragment.match(FRAGMENT) ?? [];
  if (Number(version) > 1) throw new NewerFormatError(Number(version));
  checkLength(fragment.length);
  const json = await inflate(data).catch((error: unknown) => {
    if (error instanceof FormatError) throw error;
    throw new FormatError(msg("store-link-damaged"));
  });
  return validate(ProjectSchema, parseJson(json));
}
