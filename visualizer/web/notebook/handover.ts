// What a notebook's page gives to a figure's frame, and the frame to its worker.
import type { FigureSpec } from "../program/project.ts";

export interface Handover {
  /** The runtime's, by name. */
  files: Map<string, ArrayBuffer>;
  /** The requests of a Python script, which the notebook's kernel has run. */
  log: ArrayBuffer;
}

export interface FigureFrame extends HTMLIFrameElement {
  warpwalk: Handover & {
    spec: FigureSpec;
    /** Takes the height that the figure needs, from its first picture on. */
    resize(height: number): void;
  };
}

export function fileOf({ files }: Pick<Handover, "files">, name: string): ArrayBuffer {
  const bytes = files.get(name);
  if (!bytes) throw new Error(name);
  return bytes;
}

export const addressOf = (bytes: ArrayBuffer, type: string): string =>
  URL.createObjectURL(new Blob([bytes], { type }));
