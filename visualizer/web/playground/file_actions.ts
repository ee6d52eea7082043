// Adding, renaming and removing a program's files.
import { isPython } from "../program/language.ts";
import { QUICK_SIDE, shrinkPhoto } from "../program/photos.ts";
import { type DataFile, isFileName, MAX_FILES } from "../program/program.ts";
import { msg, sentences } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { formRow, showDialog, submitButton } from "../ui/dialog.ts";
import { h, messageOf } from "../ui/dom.ts";
import { chooseFiles } from "../ui/files.ts";
import type { Notices } from "../ui/notices.ts";
import type { DataFiles } from "./data_files.ts";
import { decodeCode, FileReading, type FileSet, freeName, isCode } from "./file_reading.ts";
import type { Owner } from "./harnessing.ts";
import type { Workspace } from "./workspace.ts";

export class FileActions {
  readonly #root: HTMLElement;
  readonly #workspace: Workspace;
  readonly #data: DataFiles;
  readonly #notices: Notices;
  readonly #owner: Owner;
  readonly #change = button(msg("playground-change-file"), "edit", () => this.#askChange(), "icon");

  constructor(
    root: HTMLElement,
    workspace: Workspace,
    data: DataFiles,
    notices: Notices,
    owner: Owner,
  ) {
    this.#data = data;
    this.#owner = owner;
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
  async read(files: readonly File[], beside: FileSet, folder = ""): Promise<FileSet> {
    const reading = new FileReading(beside, this.#data, folder);
    await reading.take(files);
    const { read, remarks, refused, oversized } = reading;
    const tone = refused ? "problem" : "info";
    const run = async (): Promise<void> => {
      await this.add(await Promise.all(oversized.map(shrinkPhoto)));
      await this.#owner.catchUp();
    };
    const label = msg("files-shrink", { side: QUICK_SIDE });
    const offer = oversized.length > 0 ? { label, run } : undefined;
    if (remarks.length > 0) this.#notices.say("files", tone, sentences(remarks), offer);
    else this.#notices.clear("files");
    return read;
  }

  async add(chosen: readonly File[]): Promise<void> {
    const { files, data } = await this.read(chosen, this.#workspace, this.#workspace.folder);
    if (files.length > 0) this.#workspace.add(files);
    if (data.length > 0) this.#addData(data);
  }

  /** Puts a smaller copy of a picture in its place. */
  async shrink({ name, id }: DataFile): Promise<void> {
    const bytes = this.#data.contents.get(id);
    if (!bytes) return;
    const smaller = await (await shrinkPhoto(new File([bytes], name))).arrayBuffer();
    this.#addData([await this.#data.admit({ name, bytes: new Uint8Array(smaller) }, [])]);
    await this.#owner.catchUp();
  }

  #addData(files: readonly DataFile[]): void {
    const workspace = this.#workspace;
    for (const old of workspace.data) {
      if (!files.some(({ name, id }) => name === old.name && id !== old.id)) continue;
      this.#owner.offerUndo(msg("files-replaced", { file: old.name }), () =>
        workspace.addData([old]),
      );
    }
    workspace.addData(files);
  }

  /** Data that is given the name of code becomes text. */
  async #rename(from: string, to: string): Promise<void> {
    const workspace = this.#workspace;
    const bytes = this.#data.contents.get(
      workspace.data.find(({ name }) => name === from)?.id ?? "",
    );
    if (!bytes || !isCode(to)) return workspace.rename(from, to);
    try {
      const { text } = await decodeCode(bytes);
      workspace.remove(from);
      workspace.add([{ name: to, text }]);
    } catch (error) {
      const text = msg("files-not-renamed", { file: from, cause: messageOf(error) });
      this.#notices.say("files", "problem", text);
    }
  }

  #askNew(): void {
    if (this.#workspace.count >= MAX_FILES) {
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
    remove.disabled = files.length === 1 && files[0]?.name === current;
    const rename = (name: string): void => void this.#rename(current, name);
    const dialog = this.#askName(msg("playground-this-file"), current, rename, remove);
  }

  #remove(name: string): void {
    const workspace = this.#workspace;
    const { files } = workspace;
    const at = files.findIndex((file) => file.name === name);
    const data = workspace.data.find((file) => file.name === name);
    const breakpoints = workspace.list().filter(({ file }) => file === name);
    const restore = (): void => {
      if (workspace.count >= MAX_FILES) {
        this.#owner.offerUndo(msg("playground-no-room", { most: MAX_FILES, file: name }), restore);
        return;
      }
      const file = freeName(name, [...workspace.files, ...workspace.data]);
      if (data) workspace.addData([{ ...data, name: file }]);
      else workspace.add([{ name: file, text: files[at]?.text ?? "" }], at);
      for (const breakpoint of breakpoints) workspace.set({ ...breakpoint, file });
    };
    workspace.remove(name);
    this.#owner.offerUndo(msg("playground-removed", { file: name }), restore);
  }

  #askName(
    title: string,
    value: string,
    take: (name: string) => void,
    other: HTMLElement,
  ): HTMLDialogElement {
    const python = isPython(this.#workspace.files);
    const placeholder = python ? "helpers.py" : "helpers.cuh";
    const input = h("input", { type: "text", value, required: true, placeholder });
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
      python ? msg("playground-which-runs") : msg("playground-which-compile"),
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
