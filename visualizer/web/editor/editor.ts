// The code editor. It is the one door to CodeMirror, so that pages can load it on demand.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import editorWords from "../../../messages/en/editor.ftl";
import type { TypedProgram } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import type { LineNote } from "../ui/line_notes.ts";
import { breakpointGutter, breakpointLines, toggleBreakpoint } from "./breakpoints.ts";
import { colouring } from "./colouring.ts";
import { LateExtension } from "./late_extension.ts";
import { lineMarks, setLineNotes, setLitLines } from "./marks.ts";
import { phrases } from "./phrases.ts";
import { diagnosticOf, type Problem } from "./problems.ts";
import { reveal, revealing } from "./revealing.ts";

/** Where an editor's text stands in a program. */
export interface Context {
  /** As it now is. All the editors of one program are given the same function. */
  program: () => TypedProgram;
  file: () => string;
  firstLine: number;
}

export interface EditorOptions {
  /** The number of the first line, where the editor holds only a part of a file. */
  firstLine?: number;
  readOnly?: boolean;
  /** Otherwise the text is C++. */
  python?: boolean;
  /** With this, the editor helps: from the start, or else once the reader has entered it. */
  place?: Omit<Context, "firstLine">;
  helpsAtOnce?: boolean;
  onChange: (text: string) => void;
  /** Text has arrived that was not typed: by a paste or a drop, or by undoing one. */
  onPaste?: () => void;
  onRun: () => void;
  /** The reader has put the cursor on a line, by pointer or by key. */
  onLine: (line: number) => void;
  /** Adds a gutter for breakpoints. Called whenever they are set, cleared or moved. */
  onBreakpoints?: () => void;
}

const cursorLine = ({ doc, selection }: EditorState): number =>
  doc.lineAt(selection.main.head).number;

/** A click always does, since the picture may have moved on from the cursor's line. */
function choosesLine({ state, startState, transactions }: ViewUpdate): boolean {
  const by = (event: string): boolean => transactions.some((each) => each.isUserEvent(event));
  if (!state.selection.main.empty) return false;
  return by("select.pointer") || (by("select") && cursorLine(state) !== cursorLine(startState));
}

const replacesAtOnce = (transaction: Transaction): boolean =>
  ["input.paste", "input.drop", "undo", "redo"].some((event) => transaction.isUserEvent(event));

export class Editor {
  static readonly catalogues = [editorWords];
  readonly #view: EditorView;
  readonly #offset: number;
  readonly #options: EditorOptions;
  readonly #grammar = new LateExtension();
  readonly #help = new LateExtension();
  #python: boolean;
  #edited = false;

  constructor(parent: HTMLElement, text: string, options: EditorOptions) {
    this.#offset = (options.firstLine ?? 1) - 1;
    this.#options = options;
    this.#python = options.python ?? false;
    const state = EditorState.create({ doc: text, extensions: this.#extensions(options) });
    this.#view = new EditorView({ parent, state });
    this.#loadGrammar();
    if (options.helpsAtOnce) this.#loadHelp();
  }

  /** Changes the language. The text, its history and its breakpoints stay. */
  set python(python: boolean) {
    if (python === this.#python) return;
    this.#python = python;
    for (const part of [this.#grammar, this.#help]) part.expire();
    this.showProblems([]);
    this.#loadGrammar();
    this.#loadHelp();
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  get breakpoints(): { line: number; condition: string }[] {
    return breakpointLines(this.#view.state);
  }

  /** Replaces the text in a way that Undo takes back. Breakpoints around the change stay. */
  replaceText(text: string): void {
    const old = this.text;
    const most = Math.min(old.length, text.length);
    let from = 0;
    while (from < most && old[from] === text[from]) from++;
    let tail = 0;
    while (from + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.#view.dispatch({
      changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
      annotations: Transaction.userEvent.of("replace"),
    });
  }

  /** Sets a breakpoint with this condition, or clears it for undefined. */
  setBreakpoint(line: number, condition: string | undefined): void {
    const at = this.#lineStart(line);
    if (at !== undefined) this.#view.dispatch({ effects: toggleBreakpoint.of({ at, condition }) });
  }

  showProblems(problems: readonly Problem[]): void {
    const { state } = this.#view;
    const diagnostics = problems.flatMap((problem) => {
      const at = this.#lineStart(problem.line);
      return at === undefined ? [] : diagnosticOf(state, state.doc.lineAt(at), problem);
    });
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  showNotes(notes: readonly (LineNote & { line: number })[]): void {
    const placed = notes.flatMap((note) => {
      const at = this.#lineStart(note.line);
      return at === undefined ? [] : { ...note, at };
    });
    this.#view.dispatch({ effects: setLineNotes.of(placed) });
  }

  light(lines: readonly number[]): void {
    const starts = lines.flatMap((line) => this.#lineStart(line) ?? []);
    this.#view.dispatch({ effects: setLitLines.of(starts) });
  }

  /** Scrolls a line into the editor's view, and leaves the page where it is. */
  reveal(line: number): void {
    const at = this.#lineStart(line);
    if (at !== undefined) this.#view.dispatch({ effects: reveal(at) });
  }

  focus(line?: number): void {
    const anchor = line === undefined ? undefined : this.#lineStart(line);
    if (anchor !== undefined) this.#view.dispatch({ selection: { anchor } });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #lineStart(line: number): number | undefined {
    const { doc } = this.#view.state;
    const number = line - this.#offset;
    return number >= 1 && number <= doc.lines ? doc.line(number).from : undefined;
  }

  #loadHelp(): void {
    const { place } = this.#options;
    if (!place) return;
    const context = { ...place, firstLine: this.#offset + 1 };
    const python = this.#python;
    this.#help.load(this.#view, async () =>
      (await import("./help/help.ts")).help(context, python, () => this.#edited),
    );
  }

  #loadGrammar(): void {
    this.#grammar.load(this.#view, async () =>
      this.#python ? (await import("./python.ts")).python : cppLanguage,
    );
  }

  #extensions(options: EditorOptions): Extension {
    const run = (): boolean => {
      options.onRun();
      return true;
    };
    return [
      options.onBreakpoints ? breakpointGutter(options.onBreakpoints) : [],
      lineNumbers({ formatNumber: (line) => String(line + this.#offset) }),
      lintGutter(),
      EditorState.readOnly.of(options.readOnly ?? false),
      [history(), indentOnInput(), bracketMatching(), closeBrackets(), colouring, lineMarks],
      [phrases(), revealing, this.#grammar.place, this.#help.place],
      keymap.of([
        { key: "Mod-Enter", run },
        // The text is saved already, and the browser would offer to save the page.
        { key: "Mod-s", run },
        ...[...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap],
        indentWithTab,
      ]),
      EditorView.contentAttributes.of({
        "aria-label": msg("editor-name"),
        "aria-description": msg("editor-keys"),
        tabindex: "0",
      }),
      EditorView.updateListener.of((update) => {
        this.#edited ||= update.docChanged;
        if (update.view.hasFocus && (update.focusChanged || update.docChanged)) this.#loadHelp();
        if (update.docChanged) options.onChange(this.text);
        else if (choosesLine(update)) options.onLine(cursorLine(update.state) + this.#offset);
        if (update.transactions.some(replacesAtOnce)) options.onPaste?.();
      }),
      // The page opens dropped files; the editor would paste them into the text.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    ];
  }
}
