// The program's files: a tab and an editor for each, with findings, counters and breakpoints.
import { Editor } from "../editor/editor.ts";
import type { BreakpointStore } from "../panels/debugger.ts";
import { folderOf, isSource, type SourceFile } from "../program/program.ts";
import type { Breakpoint, Place, Result } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { h } from "../ui/dom.ts";
import { Tabs } from "../ui/tabs.ts";

interface Handlers {
  onChange: () => void;
  onRun: () => void;
  onLine: (place: Place) => void;
  onBreakpoints: () => void;
}

interface OpenFile {
  name: string;
  editor: Editor;
  box: HTMLElement;
}

export class Workspace implements BreakpointStore {
  readonly tabs = new Tabs(msg("playground-files"), (name) => this.select(name));
  readonly element = h("div", { class: "ww-editors" });
  readonly #handlers: Handlers;
  #open: OpenFile[] = [];
  #current = "";
  #lit = "";
  #loading = false;

  constructor(handlers: Handlers) {
    this.#handlers = handlers;
  }

  get files(): SourceFile[] {
    return this.#open.map(({ name, editor }) => ({ name, text: editor.text }));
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
    return this.#find(name) !== undefined;
  }

  /** Shows another program. This is no edit, so no handler hears of it. */
  replaceAll(files: readonly SourceFile[], breakpoints: readonly Breakpoint[]): void {
    for (const file of this.#open) this.#close(file);
    this.#open = files.map((file) => this.#create(file));
    this.select(files[0]?.name ?? "");
    this.#loading = true;
    for (const breakpoint of breakpoints) this.set({ condition: "", ...breakpoint });
    this.#loading = false;
  }

  add(files: readonly SourceFile[], at = this.#open.length): void {
    this.#open.splice(at, 0, ...files.map((file) => this.#create(file)));
    this.#changed(files[0]?.name ?? this.#current);
  }

  rename(from: string, to: string): void {
    for (const file of this.#open) if (file.name === from) file.name = to;
    this.#changed(to);
  }

  remove(name: string): void {
    for (const file of this.#open) if (file.name === name) this.#close(file);
    this.#open = this.#open.filter((file) => file.name !== name);
    this.#changed(this.#open[0]?.name ?? "");
  }

  select(name: string): void {
    this.#current = name;
    for (const file of this.#open) file.box.hidden = file.name !== name;
    const tabs = this.#open.map((file) => ({ value: file.name, label: file.name }));
    this.tabs.show(tabs, name);
  }

  goTo({ file, line }: Place): void {
    const editor = this.#find(file)?.editor;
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
    this.#lit = summary;
    for (const { name, editor } of this.#open) {
      editor.light(places.filter(({ file }) => file === name).map(({ line }) => line));
    }
    const first = places.find(({ file }) => this.has(file));
    if (!first || !follow) return;
    if (first.file !== this.#current) this.select(first.file);
    this.#find(first.file)?.editor.reveal(first.line);
  }

  showResult({ findings, lines }: Result): void {
    this.#lit = "";
    for (const { name, editor } of this.#open) {
      editor.showProblems(findings.filter(({ file }) => file === name));
      editor.showNotes(lines.filter(({ file }) => file === name));
    }
  }

  /** The problems may stay, since the learner works through them while editing. */
  clearResult(problemsToo: boolean): void {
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

  #create({ name, text }: SourceFile): OpenFile {
    const box = this.element.appendChild(h("div", { class: "ww-editor" }));
    const onLine = (line: number): void => this.#handlers.onLine({ file: this.#current, line });
    const onBreakpoints = (): void => {
      if (!this.#loading) this.#handlers.onBreakpoints();
    };
    const editor = new Editor(box, text, { ...this.#handlers, onLine, onBreakpoints });
    return { name, box, editor };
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
