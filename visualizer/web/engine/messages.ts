// What the page and its worker say to each other.
import type { Calls, Frame, Printed, Progress } from "../protocol.ts";

export type Op = keyof Calls;

/** A file that a program may open, and that is no text. */
export interface Attachment {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

interface Attaching {
  attachments?: readonly Attachment[];
}

export interface Question {
  id: number;
  session: number;
  op: Op;
  request: object & Attaching;
}

/** The page downloads this once, and hands it to each worker that it starts. */
export interface Setup {
  code: WebAssembly.Module;
  language: string;
  /** The texts of the packs that every run needs, by file name. */
  packs: Map<string, string>;
}

/** News of a call that cannot reply yet. It has output, even if none, once a script is running. */
export interface Interim {
  progress?: Progress;
  output?: Printed[];
}

export type Answer =
  { id: number; reply: object } | { id: number; interim: Interim } | { crash: string };

/** The worker sends a frame together with its shapes and pixels. */
export interface Picture extends Frame {
  shapes: Float32Array;
  pixels: ArrayBuffer;
}

export type Request<O extends Op> = Calls[O]["request"] & Attaching;
export type Reply<O extends Op> = O extends "frame"
  ? Picture
  : O extends "file"
    ? Pick<Attachment, "bytes">
    : Calls[O]["reply"];
