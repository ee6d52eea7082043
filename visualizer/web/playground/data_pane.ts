// What the tab of a data file shows in place of an editor: the file, and how a program gets at it.
import { copyNames, isPhoto, QUICK_SIDE, type Unpacked } from "../program/photos.ts";
import type { DataFile } from "../program/program.ts";
import { msg } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { paragraphs, replace } from "../ui/dom.ts";
import type { DataFiles } from "./data_files.ts";
import { fileHeading, preview } from "./preview.ts";

function usageInPython({ name }: DataFile, photo: Unpacked | undefined): string[] {
  if (!photo) return [msg("files-for-script", { file: name, array: name.endsWith(".npy") })];
  const [colour, grey] = copyNames(name);
  return [msg("files-photo", { colour, grey, header: `P6 ${photo.width} ${photo.height} 255` })];
}

function usage(file: DataFile, photo: Unpacked | undefined): string[] {
  const [colour, grey] = copyNames(file.name);
  const harness = msg("files-for-harness", { file: file.name });
  if (photo) {
    const header = `P6 ${photo.width} ${photo.height} 255`;
    return [msg("files-photo", { colour, grey, header }), harness];
  }
  return [
    isPhoto(file.name) ? msg("files-no-picture") : "",
    msg("files-for-program", { file: file.name }),
    harness,
  ];
}

export async function fillDataPane(
  pane: HTMLElement,
  file: DataFile,
  data: DataFiles,
  python: boolean,
  shrink: () => void,
): Promise<void> {
  const bytes = await data.bytesOf(file.id);
  if (!bytes)
    return replace(pane, ...paragraphs(msg("files-missing", { files: file.name, count: 1 })));
  const photo = data.photoOf(file);
  const large = photo !== undefined && photo.width * photo.height > 2 * QUICK_SIDE ** 2;
  replace(
    pane,
    fileHeading(file.name, file.size, async () => bytes),
    ...paragraphs(...(python ? usageInPython : usage)(file, photo)),
    large && button(msg("files-shrink", { side: QUICK_SIDE }), undefined, shrink, "primary"),
    ...(await preview(file.name, bytes)),
  );
}
