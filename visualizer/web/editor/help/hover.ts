// Describes the name under the pointer, or at the cursor when F1 is pressed.
import type { Extension } from "@codemirror/state";
import {
  activateHover,
  type Command,
  closeHoverTooltips,
  EditorView,
  hasHoverTooltips,
  hoverTooltip,
  keymap,
  type Tooltip,
} from "@codemirror/view";
import type { Context } from "../editor.ts";
import { card } from "./card.ts";
import { ask, caretAt } from "./questions.ts";

async function describe(context: Context, view: EditorView, at: number): Promise<Tooltip | null> {
  const word = view.state.wordAt(at);
  const reply = word && (await ask("describe", caretAt(context, view.state, word.from)));
  const dom = reply?.names[0] && card(reply.names[0]);
  if (!word || !dom) return null;
  const mount = (): void => {
    const text = Array.from(dom.children, (line) => line.textContent).join("\n");
    const announce = () => view.dispatch({ effects: EditorView.announce.of(text) });
    if (view.hasFocus) setTimeout(announce);
  };
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom, mount }) };
}

/** A second press follows the link to the lesson, which Tab cannot reach. */
const describeAtCursor: Command = (view) => {
  const link = view.dom.querySelector<HTMLElement>(".cm-tooltip-hover .ww-help a");
  if (link) link.click();
  else {
    activateHover(view, view.state.selection.main.head, 1, {
      until: ({ docChanged, selection }) => docChanged || selection !== undefined,
    });
  }
  return true;
};

const close: Command = (view) => {
  if (hasHoverTooltips(view.state)) view.dispatch({ effects: closeHoverTooltips });
  return false;
};

export const hover = (context: Context): Extension => [
  hoverTooltip((view, at) => describe(context, view, at), { hideOnChange: true, hoverTime: 400 }),
  keymap.of([
    { key: "F1", run: describeAtCursor },
    { key: "Escape", run: close },
  ]),
];
