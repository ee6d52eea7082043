// Asks the compiler about the program in an editor, in a worker of its own: so a question
// neither waits for a run, nor holds one up, nor ends it by going wrong.
import type { EditorState } from "@codemirror/state";
import { Engine } from "../../engine/engine.ts";
import type { Reply, Request } from "../../engine/messages.ts";
import { startWorker } from "../../engine/own_worker.ts";
import { Session } from "../../engine/session.ts";
import { isPython } from "../../program/language.ts";
import { misnamed } from "../../program/recognition.ts";
import type { AtCaret, TypedProgram } from "../../protocol.ts";
import type { Context } from "../editor.ts";

type Question = "check" | "complete" | "describe";

const session = new Session(new Engine(startWorker));
const latest = new Map<Question, object>();
let turn: Promise<unknown> = Promise.resolve();

/**
 * Questions take turns, and a later one of its kind replaces one that waits. Help that cannot be
 * had is simply not given: the next run says what is wrong.
 */
export async function ask<O extends Question>(
  op: O,
  request: Request<O>,
): Promise<Reply<O> | undefined> {
  // This compiler knows only C++, whatever the file is called for now.
  const { files } = request as TypedProgram;
  if (isPython(files) || misnamed(files)) return undefined;
  latest.set(op, request);
  const reply = turn
    .then(() => (latest.get(op) === request ? session.call(op, request) : undefined))
    .catch(() => undefined);
  turn = reply;
  return reply;
}

export function caretAt(context: Context, { doc }: EditorState, position: number): AtCaret {
  const { number, from } = doc.lineAt(position);
  return {
    ...context.program(),
    file: context.file(),
    line: number + context.firstLine - 1,
    column: [...doc.sliceString(from, position)].length + 1,
  };
}
