// A run's findings, as CodeMirror's diagnostics.
import type { Diagnostic } from "@codemirror/lint";
import type { EditorState, Line } from "@codemirror/state";
import type { Finding } from "../protocol.ts";

/** A column of 0 marks the whole line. */
export type Problem = Pick<Finding, "line" | "column" | "kind" | "severity" | "message">;

const OF_COMPILER = ["compile-error", "compile-warning", "unsupported"];

/** A column counts code points, and a position counts UTF-16 units. */
export const positionOf = ({ from, text }: Line, column: number): number =>
  from + [...text].slice(0, Math.max(column - 1, 0)).join("").length;

/** As opposed to one that compiling alone would find again. */
export const isFromRun = (diagnostic: Diagnostic): boolean => "fromRun" in diagnostic;

export function diagnosticOf(state: EditorState, line: Line, problem: Problem): Diagnostic {
  const { column, kind, severity, message } = problem;
  const from = positionOf(line, column);
  const to = column === 0 ? line.to : (state.wordAt(from)?.to ?? from);
  return {
    from,
    to: Math.min(Math.max(to, from + 1), line.to),
    severity: severity === "note" ? "info" : severity,
    message,
    ...(!OF_COMPILER.includes(kind) && { fromRun: true }),
  };
}
