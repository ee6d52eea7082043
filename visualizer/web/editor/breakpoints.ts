// A gutter of breakpoints. They follow their lines through edits; a click or F9 toggles one.
import {
  type EditorState,
  type Extension,
  RangeSet,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { EditorView, GutterMarker, gutter, keymap } from "@codemirror/view";
import { msg } from "../text/msg.ts";
import { h } from "../ui/dom.ts";

class Breakpoint extends GutterMarker {
  readonly condition: string;

  constructor(condition: string) {
    super();
    this.condition = condition;
  }

  override toDOM(): Node {
    return h("div", { class: "ww-breakpoint", title: this.condition || msg("editor-breakpoint") });
  }
}

/** Sets the breakpoint of the line that starts `at`, or clears it if there is no condition. */
export const toggleBreakpoint = StateEffect.define<{ at: number; condition: string | undefined }>();

const breakpoints = StateField.define<RangeSet<Breakpoint>>({
  create: () => RangeSet.empty,
  update(previous, { changes, effects, newDoc }) {
    let set = previous.map(changes);
    for (const effect of effects) {
      if (!effect.is(toggleBreakpoint)) continue;
      const { at, condition } = effect.value;
      set = set.update({
        filter: (from) => newDoc.lineAt(from).from !== at,
        add: condition === undefined ? [] : [new Breakpoint(condition).range(at)],
      });
    }
    return set;
  },
});

export function breakpointLines(state: EditorState): { line: number; condition: string }[] {
  const lines = new Map<number, string>();
  state.field(breakpoints).between(0, state.doc.length, (from, _to, { condition }) => {
    lines.set(state.doc.lineAt(from).number, condition);
  });
  return Array.from(lines, ([line, condition]) => ({ line, condition }));
}

function toggleAt(view: EditorView, position: number): boolean {
  const { from, number } = view.state.doc.lineAt(position);
  const isSet = breakpointLines(view.state).some(({ line }) => line === number);
  view.dispatch({ effects: toggleBreakpoint.of({ at: from, condition: isSet ? undefined : "" }) });
  return true;
}

export function breakpointGutter(onChange: () => void): Extension {
  const summary = (state: EditorState): string => JSON.stringify(breakpointLines(state));
  return [
    breakpoints,
    gutter({
      class: "ww-breakpoint-gutter",
      markers: (view) => view.state.field(breakpoints),
      renderEmptyElements: true,
      domEventHandlers: { click: (view, line) => toggleAt(view, line.from) },
    }),
    keymap.of([{ key: "F9", run: (view) => toggleAt(view, view.state.selection.main.head) }]),
    EditorView.updateListener.of(({ startState, state }) => {
      if (summary(startState) !== summary(state)) onChange();
    }),
  ];
}
