// Share links. The whole project travels in the fragment, which browsers send to no server:
// `#v1=` and then JSON, compressed as zlib, in URL-safe base64. `#v2=` adds files of data.
import * as v from "valibot";
import { type Bytes, dataOf } from "../program/data.ts";
import { MAX_PROGRAM_SIZE, type Project, ProjectSchema } from "../program/program.ts";
import { msg } from "../text/msg.ts";
import { FormatError, NewerFormatError, parseJson, validate } from "./format.ts";

export const MAX_FRAGMENT_LENGTH = 64_000;
const FRAGMENT = /^#v(\d+)=(.*)$/s;

/** With the bytes of as many of its data files as fitted. */
export interface LinkedProject extends Project {
  contents?: Bytes[];
}

const toBase64 = (bytes: Bytes): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

const fromBase64 = (base64: string): Bytes =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

const LinkSchema = v.object({
  ...ProjectSchema.entries,
  contents: v.optional(v.array(v.pipe(v.string(), v.base64(), v.transform(fromBase64)))),
});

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
  const packed = new Blob([fromBase64(base64.replaceAll("-", "+").replaceAll("_", "/"))]);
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
export async function encodeFragment(project: LinkedProject): Promise<string> {
  const { title, program, options } = project;
  checkSize(project.contents?.reduce((sum, bytes) => sum + bytes.length, 0) ?? 0);
  const contents = program.data && project.contents?.map(toBase64);
  const json = new Blob([JSON.stringify({ title, program, options, contents })]);
  checkSize(json.size);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const base64 = toBase64(new Uint8Array(await packed.arrayBuffer()));
  const fragment = `#v${program.data ? 2 : 1}=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  checkLength(fragment.length);
  return fragment;
}

/** Puts in the data files that fit, the smallest first, and names the rest. Throws as the above. */
export async function encodeWithData(
  project: Project,
  bytesOf: (id: string) => Bytes | undefined,
): Promise<{ fragment: string; left: string[] }> {
  let fragment = await encodeFragment(project);
  const contents: Bytes[] = [];
  const left: string[] = [];
  for (const { name, id } of [...dataOf(project.program)].sort((a, b) => a.size - b.size)) {
    const bytes = bytesOf(id);
    if (!bytes) {
      left.push(name);
      continue;
    }
    try {
      fragment = await encodeFragment({ ...project, contents: [...contents, bytes] });
      contents.push(bytes);
    } catch {
      left.push(name);
    }
  }
  return { fragment, left };
}

/** Throws a FormatError if the link is damaged, oversized or from a later release. */
export async function decodeFragment(fragment: string): Promise<LinkedProject> {
  const [, version, data = ""] = fragment.match(FRAGMENT) ?? [];
  if (Number(version) > 2) throw new NewerFormatError(Number(version));
  checkLength(fragment.length);
  const json = await inflate(data).catch((error: unknown) => {
    if (error instanceof FormatError) throw error;
    throw new FormatError(msg("store-link-damaged"));
  });
  return validate(LinkSchema, parseJson(json));
}
