// Underlines the compiler's errors and warnings once the typing pauses.
import { completionStatus } from "@codemirror/autocomplete";
import { type Diagnostic, forEachDiagnostic, setDiagnostics } from "@codemirror/lint";
import type { EditorState, Extension } from "@codemirror/state";
import { type EditorView, ViewPlugin } from "@codemirror/view";
import type { Problem } from "../../protocol.ts";
import { h, paragraphs } from "../../ui/dom.ts";
import type { Context } from "../editor.ts";
import { isFromRun, positionOf } from "../problems.ts";
import { ask } from "./questions.ts";

const PAUSE_MS = 700;

const isListing = (state: EditorState): boolean => completionStatus(state) === "active";

/** A name that is being chosen is no mistake yet, and new marks would upset an input method. */
const isMidWord = (view: EditorView): boolean => view.composing || isListing(view.state);

function diagnosticOf(view: EditorView, context: Context, problem: Problem): Diagnostic[] {
  const { doc } = view.state;
  const number = problem.line - context.firstLine + 1;
  if (problem.file !== context.file() || number < 1 || number > doc.lines) return [];
  const line = doc.line(number);
  const { message, advice, severity } = problem;
  return [
    {
      from: positionOf(line, problem.column),
      to: positionOf(line, problem.end_column),
      severity: severity === "error" ? severity : "warning",
      message,
      renderMessage: () => h("div", { class: "ww-help" }, ...paragraphs(message, ...advice)),
    },
  ];
}

/** What only a run can find stays, since the learner works through it while editing. */
function show(view: EditorView, context: Context, problems: readonly Problem[]): void {
  const all = problems.flatMap((problem) => diagnosticOf(view, context, problem));
  forEachDiagnostic(view.state, (old, from, to) => {
    const repeated = problems.some(({ message }) => message === old.message);
    if (isFromRun(old) && !repeated) all.push({ ...old, from, to });
  });
  view.dispatch(setDiagnostics(view.state, all));
}

/** Serves all the editors of one program, since an edit in one file may be an error in another. */
class Checker {
  readonly editors = new Map<EditorView, Context>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  schedule({ program }: Context): void {
    clearTimeout(this.#timer);
    const timer = setTimeout(async () => {
      const asking = [...this.editors];
      const reply = await ask("check", program());
      if (!reply || timer !== this.#timer) return;
      // Another program may have taken their place meanwhile.
      const open = asking.filter(([view]) => this.editors.has(view));
      if (open.some(([view]) => isMidWord(view))) return;
      for (const [view, context] of open) show(view, context, reply.problems);
    }, PAUSE_MS);
    this.#timer = timer;
  }
}

const checkers = new WeakMap<Context["program"], Checker>();

/** `edited` says whether the text changed before this was loaded. */
export function checking(context: Context, edited: boolean): Extension {
  const checker = checkers.get(context.program) ?? new Checker();
  checkers.set(context.program, checker);
  if (edited) checker.schedule(context);
  return ViewPlugin.define(
    (view) => {
      checker.editors.set(view, context);
      return {
        update: ({ docChanged, startState, state }) => {
          if (docChanged || (isListing(startState) && !isListing(state))) checker.schedule(context);
        },
        destroy: () => checker.editors.delete(view),
      };
    },
    { eventObservers: { compositionend: () => checker.schedule(context) } },
  );
}
