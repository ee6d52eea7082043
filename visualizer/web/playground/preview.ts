// A look at a file's contents: a picture as a picture, text as text, and of the rest what is known.
import type { Bytes } from "../program/data.ts";
import { decodeNetpbm } from "../program/netpbm.ts";
import { decodePhoto } from "../program/photos.ts";
import { msg } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { h, withCode } from "../ui/dom.ts";
import { download } from "../ui/files.ts";

const MAX_TEXT_SHOWN = 20_000;
/** A larger picture is drawn at this size, and a smaller one is shown at no less than the other. */
const LONGEST_SIDE = 2048;
const LEAST_WIDTH = 160;

function drawn(name: string, picture: ImageBitmap, ...buttons: HTMLElement[]): HTMLElement[] {
  const { width, height } = picture;
  const longest = Math.max(width, height);
  const scale = Math.min(LONGEST_SIDE / longest, 1);
  const canvas = h("canvas", { role: "img", "aria-label": name });
  [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  if (longest < LEAST_WIDTH) {
    canvas.style.width = `${width * Math.ceil(LEAST_WIDTH / longest)}px`;
    canvas.style.imageRendering = "pixelated";
  }
  const sides = h("small", {}, msg("files-pixels", { width, height }));
  return [sides, ...buttons, h("div", { class: "ww-file-picture" }, canvas)];
}

const lastPart = (path: string): string => path.replace(/.*[\\/]/, "");

/** Few programs open a PGM or a PPM. */
async function saveAsPng(name: string, pixels: ImageData): Promise<void> {
  const canvas = new OffscreenCanvas(pixels.width, pixels.height);
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  const png = await canvas.convertToBlob();
  download(lastPart(name).replace(/(\.\w+)?$/, ".png"), png.type, png);
}

export async function preview(name: string, bytes: Bytes): Promise<HTMLElement[]> {
  const netpbm = decodeNetpbm(bytes);
  if (netpbm) {
    const pixels = new ImageData(netpbm.data, netpbm.width, netpbm.height);
    const save = button(msg("files-save-png"), "download", () => void saveAsPng(name, pixels));
    return drawn(name, await createImageBitmap(pixels), save);
  }
  const photo = await decodePhoto(new Blob([bytes]));
  if (photo) return drawn(name, photo);
  const start = new TextDecoder().decode(bytes.subarray(0, MAX_TEXT_SHOWN), { stream: true });
  const [, type, shape] = /^.NUMPY.*?'descr': ?'(.*?)'.*?'shape': ?(\(.*?\))/s.exec(start) ?? [];
  if (type && shape) return [h("small", {}, ...withCode(msg("files-array", { type, shape })))];
  if (/[\0\uFFFD]/.test(start)) return [h("small", {}, msg("files-binary"))];
  const cut = bytes.length > MAX_TEXT_SHOWN ? [h("small", {}, msg("files-cut"))] : [];
  return [h("div", { class: "ww-file-text" }, start), ...cut];
}

/** A file's name and size, with a button that saves what `read` gives. */
export function fileHeading(
  name: string,
  size: number,
  read: () => Promise<Bytes | undefined>,
): HTMLElement {
  const save = async (): Promise<void> => {
    const bytes = await read();
    if (bytes) download(lastPart(name), "application/octet-stream", bytes);
  };
  return h(
    "div",
    { class: "ww-file-heading" },
    h("b", {}, name),
    h("small", {}, msg("files-size", { bytes: size })),
    button(msg("files-save", { file: name }), "download", () => void save(), "icon"),
  );
}
