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
import { msg, sentences } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { formRow, showDialog, submitButton } from "../ui/dialog.ts";
import { h, messageOf } from "../ui/dom.ts";
import { chooseFiles } from "../ui/files.ts";
import type { Notices } from "../ui/notices.ts";
import type { Workspace } from "./workspace.ts";

async function readFile(file: File): Promise<SourceFile & { encoding: string }> {
  if (/\.(zip|gz|tgz|7z|rar)$/i.test(file.name)) throw new Error(msg("playground-is-archive"));
  if (file.size > MAX_PROGRAM_SIZE) throw new Error(msg("playground-is-too-large"));
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(msg("playground-is-unreadable"));
  });
  const { default: createCharset } = await import("warpwalk-charset");
  const decoded = decodeSource(new Uint8Array(bytes), await createCharset());
  if (!decoded) throw new Error(msg("playground-is-not-text"));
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
  readonly #change = button(msg("playground-change-file"), "edit", () => this.#askChange(), "icon");

  constructor(root: HTMLElement, workspace: Workspace, notices: Notices, offerUndo: OfferUndo) {
    this.#offerUndo = offerUndo;
    this.#root = root;
    this.#workspace = workspace;
    this.#notices = notices;
  }

  get buttons(): HTMLElement[] {
    return [button(msg("playground-add-file"), "plus", () => this.#askNew(), "icon"), this.#change];
  }

  /** Whether the file in front can be renamed or removed. */
  set changeable(changeable: boolean) {
    this.#change.disabled = !changeable;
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
          throw new Error(msg("playground-is-one-too-many", { most: MAX_FILES }));
        const { name, text, encoding } = await readFile(file);
        read.push({ name: freeName(folder + name, [...beside, ...read]), text });
        if (text && !encoding.startsWith("utf"))
          remarks.push(msg("playground-read-as", { file: file.name, encoding }));
        if (!isSource(name) && !isHeader(name)) {
          remarks.push(msg("playground-not-compiled", { file: name }));
        }
      } catch (error) {
        remarks.push(msg("playground-not-opened", { file: file.name, cause: messageOf(error) }));
      }
    }
    const tone = read.length < files.length ? "problem" : "info";
    if (remarks.length > 0) this.#notices.say("files", tone, sentences(remarks));
    else this.#notices.clear("files");
    return read;
  }

  async add(files: readonly File[]): Promise<void> {
    const read = await this.read(files, this.#workspace.files, this.#workspace.folder);
    if (read.length > 0) this.#workspace.add(read);
  }

  #askNew(): void {
    if (this.#workspace.files.length >= MAX_FILES) {
      this.#notices.say("files", "problem", msg("playground-most-files", { most: MAX_FILES }));
      return;
    }
    const browse = button(msg("playground-from-computer"), "upload", () => {
      dialog.close();
      chooseFiles(true, (files) => void this.add(files));
    });
    const create = (name: string): void => this.#workspace.add([{ name, text: "" }]);
    const dialog = this.#askName(msg("playground-add-file"), "", create, browse);
  }

  #askChange(): void {
    const { current, files } = this.#workspace;
    const remove = button(msg("playground-remove"), "close", () => {
      dialog.close();
      this.#remove(current);
    });
    remove.disabled = files.length === 1;
    const rename = (name: string): void => this.#workspace.rename(current, name);
    const dialog = this.#askName(msg("playground-this-file"), current, rename, remove);
  }

  #remove(name: string): void {
    const workspace = this.#workspace;
    const { files } = workspace;
    const at = files.findIndex((file) => file.name === name);
    const breakpoints = workspace.list().filter(({ file }) => file === name);
    const restore = (): void => {
      if (workspace.files.length >= MAX_FILES) {
        this.#offerUndo(msg("playground-no-room", { most: MAX_FILES, file: name }), restore);
        return;
      }
      const file = freeName(name, workspace.files);
      workspace.add([{ name: file, text: files[at]?.text ?? "" }], at);
      for (const breakpoint of breakpoints) workspace.set({ ...breakpoint, file });
    };
    workspace.remove(name);
    this.#offerUndo(msg("playground-removed", { file: name }), restore);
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
      if (taken) input.setCustomValidity(msg("playground-name-taken"));
      else input.setCustomValidity(isFileName(path()) ? "" : msg("playground-name-rule"));
    };
    input.addEventListener("input", check);
    if (value) check();
    const help = [
      msg("playground-which-compile"),
      folder && msg("playground-default-folder", { folder }),
    ];
    const form = h(
      "form",
      { method: "dialog", onsubmit: () => take(path()) },
      formRow(msg("playground-file-name"), input, sentences(help)),
      h("div", { class: "ww-actions" }, other, submitButton(msg("playground-save"))),
    );
    return showDialog(this.#root, title, form);
  }
}
