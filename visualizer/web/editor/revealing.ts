// Scrolls a line into the editor's view, and leaves the page where it is.
import type { StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** Outside the window, CodeMirror only guesses its lines' heights, unless it has a target to scroll to. */
export const reveal = (at: number): StateEffect<unknown> =>
  EditorView.scrollIntoView(at, { y: "center" });

/** Typing scrolls to the "nearest" edge, and that may move the page too. */
export const revealing = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== "center") return false;
  const { top, bottom } = view.lineBlockAt(head);
  const { scrollTop, clientHeight } = view.scrollDOM;
  const visible = top >= scrollTop && bottom <= scrollTop + clientHeight - 16;
  if (!visible) view.scrollDOM.scrollTop = top - clientHeight / 3;
  return true;
});
