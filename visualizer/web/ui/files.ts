// Moves files between the page and the learner's disk.

import { h } from "./dom.ts";

export function download(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Opens the browser's file chooser. `take` is not called if the learner cancels. */
export function chooseFiles(multiple: boolean, take: (files: File[]) => void): void {
  const input = h("input", { type: "file", multiple });
  input.addEventListener("change", () => take([...(input.files ?? [])]));
  input.click();
}

/** Takes files that are dropped anywhere on the page, and marks `target` while they hover. */
export function acceptDrops(target: HTMLElement, take: (files: File[]) => void): void {
  const carriesFiles = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    target.classList.add("ww-dropping");
  });
  addEventListener("dragleave", () => target.classList.remove("ww-dropping"));
  addEventListener("drop", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    target.classList.remove("ww-dropping");
    take([...(event.dataTransfer?.files ?? [])]);
  });
}
