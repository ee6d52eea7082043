// Generated from src/scene/shape.h by `node scripts/schema/generate.ts`. Do not edit.

/** A shape's role is a place in this list. Its colour is the CSS variable --ww-NAME. */
export const ROLES = [
  "paper",
  "panel",
  "rule",
  "muted",
  "ink",
  "block-idx",
  "block-dim",
  "thread-idx",
  "grid-dim",
  "read",
  "write",
  "shared",
  "good",
  "warning",
  "error",
];
export const KIND = { fill: 0, outline: 1, hatch: 2, line: 3, text: 4, image: 5 };
export const FLAG = {
  dashed: 1,
  mono: 2,
  bold: 4,
  centred: 8,
  endAligned: 16,
  continues: 32,
  wash: 64,
  onImage: 128,
};

export interface Shape {
  kind: number;
  role: number;
  flags: number;
  x: number;
  y: number;
  w: number;
  h: number;
  size: number;
  curve: number;
  opacity: number;
  text: number;
}

/** The shapes of a frame, from the floats that the module gives for it. */
export function* shapesIn(floats: Float32Array): Generator<Shape> {
  for (let at = 0; at < floats.length; ) {
    yield {
      kind: floats[at++] ?? 0,
      role: floats[at++] ?? 0,
      flags: floats[at++] ?? 0,
      x: floats[at++] ?? 0,
      y: floats[at++] ?? 0,
      w: floats[at++] ?? 0,
      h: floats[at++] ?? 0,
      size: floats[at++] ?? 0,
      curve: floats[at++] ?? 0,
      opacity: floats[at++] ?? 0,
      text: floats[at++] ?? 0,
    };
  }
}
