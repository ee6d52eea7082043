// PNG and JPEG files, which the browser unpacks so that a program need not.
import { msg } from "../text/msg.ts";
import type { Bytes } from "./data.ts";
import { encodeNetpbm } from "./netpbm.ts";

const MAX_PIXELS = 4096 * 4096;
/** A simulated thread for each pixel of a larger picture keeps the learner waiting. */
export const QUICK_SIDE = 512;

const ENDING = /\.(png|jpe?g)$/i;

export const isPhoto = (name: string): boolean => ENDING.test(name);

/** Of the copy in colour, and of the one in grey. */
export const copyNames = (name: string): [string, string] => [
  name.replace(ENDING, ".ppm"),
  name.replace(ENDING, ".pgm"),
];

/** The file's own levels, with no correction for a screen. Nothing if it is no picture. */
export const decodePhoto = (file: Blob): Promise<ImageBitmap | undefined> =>
  createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => undefined);

function drawn(photo: ImageBitmap, scale: number): OffscreenCanvasRenderingContext2D {
  const side = (length: number): number => Math.max(Math.round(length * scale), 1);
  const canvas = new OffscreenCanvas(side(photo.width), side(photo.height));
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(photo, 0, 0, canvas.width, canvas.height);
  photo.close();
  return context;
}

export interface Unpacked {
  width: number;
  height: number;
  colour: Bytes;
  grey: Bytes;
}

/** Loading an image reads its size, and decodes nothing yet. */
async function checkPixels(file: Blob): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await new Promise((resolve) => Object.assign(image, { onload: resolve, onerror: resolve }));
  URL.revokeObjectURL(image.src);
  const { width, height } = image;
  if (width * height > MAX_PIXELS)
    throw new RangeError(msg("files-too-many-pixels", { width, height, most: MAX_PIXELS }));
}

/** Nothing if it is no picture. Throws a RangeError if it has too many pixels. */
export async function unpackPhoto(bytes: Bytes): Promise<Unpacked | undefined> {
  const file = new Blob([bytes]);
  await checkPixels(file);
  const photo = await decodePhoto(file);
  if (!photo) return undefined;
  const { width, height } = photo;
  const pixels = drawn(photo, 1).getImageData(0, 0, width, height);
  return { width, height, colour: encodeNetpbm(pixels, 3), grey: encodeNetpbm(pixels, 1) };
}

/** The same picture under the same name, with no side longer than QUICK_SIDE. */
export async function shrinkPhoto(file: File): Promise<File> {
  const photo = await decodePhoto(file);
  if (!photo) return file;
  const { canvas } = drawn(photo, Math.min(QUICK_SIDE / Math.max(photo.width, photo.height), 1));
  const type = /png$/i.test(file.name) ? "image/png" : "image/jpeg";
  return new File([await canvas.convertToBlob({ type })], file.name);
}
