// The program's files: a tab and an editor for each, with findings, counters and breakpoints.
// A file of data has a pane in place of the editor.
import { Editor } from "../editor/editor.ts";
import type { BreakpointStore } from "../panels/debugger.ts";
import { isScript } from "../program/language.ts";
import { type DataFile, folderOf, isSource, type SourceFile } from "../program/program.ts";
import type { Breakpoint, Place, Result, TypedProgram } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { h } from "../ui/dom.ts";
import { Tabs } from "../ui/tabs.ts";

interface Handlers {
  /** The program as it now is, for the editors to ask about. */
  program: () => TypedProgram;
  onChange: () => void;
  onData: () => void;
  /** A file of data has come to the front, and its pane is to be filled. */
  onPane: (pane: HTMLElement, file: DataFile) => void;
  onPaste: () => void;
  onRun: () => void;
  onLine: (place: Place) => void;
  onBreakpoints: () => void;
  /** A file has come to the front, which may be one of the learner's own. */
  onFront: (own: boolean) => void;
}

interface OpenFile {
  name: string;
  editor: Editor;
  box: HTMLElement;
  /** It is the host program of a harness: there to read, and no file of the program's. */
  written: boolean;
}

export class Workspace implements BreakpointStore {
  readonly tabs = new Tabs(msg("playground-files"), (name) => this.select(name));
  readonly element = h("div", { class: "ww-editors" });
  readonly #handlers: Handlers;
  #open: OpenFile[] = [];
  #data: DataFile[] = [];
  #pane: HTMLElement | undefined;
  #written: { file: SourceFile; caption: HTMLElement } | undefined;
  #result: Result | undefined;
  #current = "";
  #lit = "";
  #loading = false;

  constructor(handlers: Handlers) {
    this.#handlers = handlers;
  }

  get files(): SourceFile[] {
    return this.#own.map(({ name, editor }) => ({ name, text: editor.text }));
  }

  get data(): DataFile[] {
    return this.#data;
  }

  get count(): number {
    return this.#own.length + this.#data.length;
  }

  get #own(): OpenFile[] {
    return this.#open.filter(({ written }) => !written);
  }

  /** The name of the file in front. */
  get current(): string {
    return this.#current;
  }

  /** The first source file's, where its `#include "name"` looks. */
  get folder(): string {
    return folderOf(this.#open.find(({ name }) => isSource(name))?.name ?? "");
  }

  has(name: string): boolean {
    return this.#find(name) !== undefined || this.#data.some((file) => file.name === name);
  }

  /** Shows another program. This is no edit, so no handler hears of it. */
  replaceAll(
    files: readonly SourceFile[],
    data: DataFile[],
    breakpoints: readonly Breakpoint[],
  ): void {
    this.#data = data;
    for (const file of this.#open) this.#close(file);
    this.#open = files.map((file) => this.#create(file));
    this.#written = undefined;
    this.select(files[0]?.name ?? "");
    this.#loading = true;
    for (const breakpoint of breakpoints) this.set({ condition: "", ...breakpoint });
    this.#loading = false;
  }

  add(files: readonly SourceFile[], at = this.#own.length): void {
    this.#open.splice(at, 0, ...files.map((file) => this.#create(file)));
    this.#changed(files[0]?.name ?? this.#current);
  }

  /** Each takes the place of any of its name. */
  addData(files: readonly DataFile[]): void {
    const byName = new Map([...this.#data, ...files].map((file) => [file.name, file]));
    this.#setData([...byName.values()], files[0]?.name ?? this.#current);
  }

  rename(from: string, to: string): void {
    const file = this.#find(from);
    if (!file) {
      const renamed = this.#data.map((data) => (data.name === from ? { ...data, name: to } : data));
      this.#setData(renamed, to);
      return;
    }
    file.name = to;
    file.editor.python = isScript(to);
    this.#changed(to);
  }

  remove(name: string): void {
    if (!this.#find(name)) {
      const rest = this.#data.filter((file) => file.name !== name);
      this.#setData(rest, this.#open[0]?.name ?? "");
      return;
    }
    for (const file of this.#open) if (file.name === name) this.#close(file);
    this.#open = this.#open.filter((file) => file.name !== name);
    this.#changed(this.#open[0]?.name ?? "");
  }

  /** As an edit, which Undo takes back. */
  replaceText({ name, text }: SourceFile): void {
    this.#find(name)?.editor.replaceText(text);
  }

  /** A harness's host program gets a tab, under `caption`, only once something leads into it. */
  offerWritten(file: SourceFile | undefined, caption: HTMLElement): void {
    this.#written = file && { file, caption };
    const open = this.#open.find(({ written }) => written);
    if (!open || (open.name === file?.name && open.editor.text === file.text)) return;
    const front = this.#current;
    this.closeWritten();
    if (file) this.#reach(file.name);
    if (this.has(front)) this.select(front);
  }

  focus(): void {
    this.#find(this.#current)?.editor.focus();
  }

  closeWritten(): void {
    const open = this.#open.find(({ written }) => written);
    if (!open) return;
    const focused = open.box.contains(document.activeElement);
    this.#close(open);
    this.#open = this.#own;
    this.select(this.has(this.#current) ? this.#current : (this.#open[0]?.name ?? ""));
    if (focused) this.focus();
    if (open.editor.breakpoints.length > 0) this.#handlers.onBreakpoints();
  }

  select(name: string): void {
    this.#current = name;
    for (const file of this.#open) file.box.hidden = file.name !== name;
    this.#showPane();
    const tabs = [...this.#open, ...this.#data].map((file) => ({
      value: file.name,
      label: file.name,
    }));
    this.tabs.show(tabs, name);
    this.#handlers.onFront(this.has(name) && !this.#find(name)?.written);
  }

  goTo({ file, line }: Place): void {
    const editor = this.#reach(file)?.editor;
    if (!editor) return;
    this.select(file);
    editor.focus(line);
    editor.reveal(line);
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** With `follow`, the first of the lines is brought into sight. */
  light(places: readonly Place[], follow: boolean): void {
    const summary = JSON.stringify(places);
    if (summary === this.#lit) return;
    if (follow && places[0]) this.#reach(places[0].file);
    this.#lit = summary;
    for (const { name, editor } of this.#open) {
      editor.light(places.filter(({ file }) => file === name).map(({ line }) => line));
    }
    const first = places.find(({ file }) => this.has(file));
    if (!first || !follow) return;
    if (first.file !== this.#current && !this.#pane) this.select(first.file);
    this.#find(first.file)?.editor.reveal(first.line);
  }

  showResult(result: Result): void {
    const { findings, lines } = result;
    this.#result = result;
    this.#lit = "";
    for (const { name, editor } of this.#open) {
      editor.showProblems(findings.filter(({ file }) => file === name));
      editor.showNotes(lines.filter(({ file }) => file === name));
    }
  }

  /** The problems may stay, since the learner works through them while editing. */
  clearResult(problemsToo: boolean): void {
    this.#result = undefined;
    this.light([], false);
    for (const { editor } of this.#open) {
      editor.showNotes([]);
      if (problemsToo) editor.showProblems([]);
    }
  }

  list(): Breakpoint[] {
    return this.#open.flatMap(({ name, editor }) =>
      editor.breakpoints.map((breakpoint) => ({ file: name, ...breakpoint })),
    );
  }

  set({ file = this.#current, line, condition }: Breakpoint): void {
    this.#find(file)?.editor.setBreakpoint(line, condition);
  }

  #find(name: string): OpenFile | undefined {
    return this.#open.find((file) => file.name === name);
  }

  #reach(name: string): OpenFile | undefined {
    if (!this.has(name) && this.#written?.file.name === name) {
      const opened = this.#create(this.#written.file, true);
      opened.box.prepend(this.#written.caption);
      this.#open.push(opened);
      if (this.#result) this.showResult(this.#result);
      this.select(this.#current);
    }
    return this.#find(name);
  }

  #create({ name, text }: SourceFile, written = false): OpenFile {
    const box = this.element.appendChild(h("div", { class: "ww-editor" }));
    const onLine = (line: number): void => this.#handlers.onLine({ file: this.#current, line });
    const onBreakpoints = (): void => {
      if (!this.#loading) this.#handlers.onBreakpoints();
    };
    const editor = new Editor(box, text, {
      ...this.#handlers,
      onLine,
      onBreakpoints,
      readOnly: written,
      python: isScript(name),
      place: written ? undefined : { program: this.#handlers.program, file: () => file.name },
      helpsAtOnce: true,
    });
    const file: OpenFile = { name, box, editor, written };
    return file;
  }

  #showPane(): void {
    this.#pane?.remove();
    this.#pane = undefined;
    const file = this.#data.find(({ name }) => name === this.#current);
    if (!file) return;
    const attributes = { tabindex: 0, role: "group", "aria-label": file.name };
    this.#pane = this.element.appendChild(
      h("div", { class: "ww-file ww-data-pane", ...attributes }),
    );
    this.#handlers.onPane(this.#pane, file);
  }

  #setData(data: DataFile[], front: string): void {
    this.#data = data;
    this.#handlers.onData();
    this.select(front);
  }

  #close({ editor, box }: OpenFile): void {
    editor.destroy();
    box.remove();
  }

  #changed(front: string): void {
    this.select(front);
    this.#handlers.onChange();
    this.#handlers.onBreakpoints();
  }
}
