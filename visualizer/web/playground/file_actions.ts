// Adding, renaming and removing a program's files, and reading them from the learner's disk.
import { decodeSource } from "../program/decode.ts";
import {
  isFileName,
  isHeader,
  isSource,
  MAX_FILES,
  MAX_PROGRAM_SIZE,
  type SourceFile,
  toFileName,
} from "../program/program.ts";
import { button } from "../ui/buttons.ts";
import { formRow, showDialog, submitButton } from "../ui/dialog.ts";
import { h, messageOf } from "../ui/dom.ts";
import { chooseFiles } from "../ui/files.ts";
import type { Notices } from "../ui/notices.ts";
import type { Workspace } from "./workspace.ts";

const NAME_RULE = "Use letters, digits, spaces and _ . + - ( ), with / between folders.";

async function readFile(file: File): Promise<SourceFile & { encoding: string }> {
  if (/\.(zip|gz|tgz|7z|rar)$/i.test(file.name))
    throw new Error("it is an archive, so unpack it first");
  if (file.size > MAX_PROGRAM_SIZE) throw new Error("it is larger than 1 MB");
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error("it is a folder, or it cannot be read");
  });
  const { default: createCharset } = await import("warpwalk-charset");
  const decoded = decodeSource(new Uint8Array(bytes), await createCharset());
  if (!decoded) throw new Error("it is not text");
  return { name: toFileName(file.name), ...decoded };
}

/** `a.h` becomes `a (2).h` if that name is taken. */
function freeName(name: string, taken: readonly { name: string }[]): string {
  let candidate = name;
  for (let n = 2; taken.some((file) => file.name === candidate); n++) {
    candidate = toFileName(name.replace(/(\.\w+)?$/, ` (${n})$1`));
  }
  return candidate;
}

type OfferUndo = (text: string, undo: () => void) => void;

export class FileActions {
  readonly #root: HTMLElement;
  readonly #workspace: Workspace;
  readonly #notices: Notices;
  readonly #offerUndo: OfferUndo;

  constructor(root: HTMLElement, workspace: Workspace, notices: Notices, offerUndo: OfferUndo) {
    this.#offerUndo = offerUndo;
    this.#root = root;
    this.#workspace = workspace;
    this.#notices = notices;
  }

  get buttons(): HTMLElement[] {
    return [
      button("Add a file", "plus", () => this.#askNew(), "icon"),
      button("Rename or remove this file", "edit", () => this.#askChange(), "icon"),
    ];
  }

  /** Reads what it can, names each file apart from those in `beside`, and reports the rest. */
  async read(
    files: readonly File[],
    beside: readonly SourceFile[],
    folder = "",
  ): Promise<SourceFile[]> {
    const read: SourceFile[] = [];
    const remarks: string[] = [];
    for (const file of files) {
      try {
        if (beside.length + read.length >= MAX_FILES)
          throw new Error(`${MAX_FILES} files are open`);
        const { name, text, encoding } = await readFile(file);
        read.push({ name: freeName(folder + name, [...beside, ...read]), text });
        if (!encoding.startsWith("utf")) remarks.push(`${file.name} was read as ${encoding}.`);
        if (!isSource(name) && !isHeader(name)) {
          remarks.push(`${name} is not compiled. If it is a program, rename it to end in .cu.`);
        }
      } catch (error) {
        remarks.push(`${file.name} was not opened: ${messageOf(error)}.`);
      }
    }
    const tone = read.length < files.length ? "problem" : "info";
    if (remarks.length > 0) this.#notices.say("files", tone, remarks.join(" "));
    else this.#notices.clear("files");
    return read;
  }

  async add(files: readonly File[]): Promise<void> {
    const read = await this.read(files, this.#workspace.files, this.#workspace.folder);
    if (read.length > 0) this.#workspace.add(read);
  }

  #askNew(): void {
    if (this.#workspace.files.length >= MAX_FILES) {
      this.#notices.say("files", "problem", `A program has at most ${MAX_FILES} files.`);
      return;
    }
    const browse = button("From your computer", "upload", () => {
      dialog.close();
      chooseFiles(true, (files) => void this.add(files));
    });
    const create = (name: string): void => this.#workspace.add([{ name, text: "" }]);
    const dialog = this.#askName("Add a file", "", create, browse);
  }

  #askChange(): void {
    const { current, files } = this.#workspace;
    const remove = button("Remove", "close", () => {
      dialog.close();
      this.#remove(current);
    });
    remove.disabled = files.length === 1;
    const rename = (name: string): void => this.#workspace.rename(current, name);
    const dialog = this.#askName("This file", current, rename, remove);
  }

  #remove(name: string): void {
    const workspace = this.#workspace;
    const { files } = workspace;
    const at = files.findIndex((file) => file.name === name);
    const breakpoints = workspace.list().filter(({ file }) => file === name);
    const restore = (): void => {
      if (workspace.files.length >= MAX_FILES) {
        this.#offerUndo(`A program has at most ${MAX_FILES} files: ${name} needs room.`, restore);
        return;
      }
      const file = freeName(name, workspace.files);
      workspace.add([{ name: file, text: files[at]?.text ?? "" }], at);
      for (const breakpoint of breakpoints) workspace.set({ ...breakpoint, file });
    };
    workspace.remove(name);
    this.#offerUndo(`Removed ${name}.`, restore);
  }

  #askName(
    title: string,
    value: string,
    take: (name: string) => void,
    other: HTMLElement,
  ): HTMLDialogElement {
    const input = h("input", { type: "text", value, required: true, placeholder: "helpers.cuh" });
    const { folder } = this.#workspace;
    const path = (): string => (input.value.includes("/") ? "" : folder) + input.value.trim();
    const check = (): void => {
      const taken = path() !== value && this.#workspace.has(path());
      if (taken) input.setCustomValidity("The program already has a file of this name.");
      else input.setCustomValidity(isFileName(path()) ? "" : NAME_RULE);
    };
    input.addEventListener("input", check);
    if (value) check();
    const help = [
      "Files that end in .cu, .cpp or .c are compiled, unless another includes them.",
      folder && `A name with no folder goes in ${folder}, beside the program.`,
    ];
    const form = h(
      "form",
      { method: "dialog", onsubmit: () => take(path()) },
      formRow("Name", input, help.join(" ")),
      h("div", { class: "ww-actions" }, other, submitButton("Save")),
    );
    return showDialog(this.#root, title, form);
  }
}
