// CodeMirror's own words, which it looks up by their English.
import { EditorState, type Extension } from "@codemirror/state";
import { msg } from "../text/msg.ts";

/** CodeMirror puts a number in the place of this. */
const NUMBER = "$1";

export const phrases = (): Extension =>
  EditorState.phrases.of({
    Find: msg("editor-find"),
    next: msg("editor-next"),
    previous: msg("editor-previous"),
    all: msg("editor-all"),
    "match case": msg("editor-match-case"),
    regexp: msg("editor-regexp"),
    "by word": msg("editor-by-word"),
    Replace: msg("editor-replacement"),
    replace: msg("editor-replace"),
    "replace all": msg("editor-replace-all"),
    close: msg("editor-close"),
    "Go to line": msg("editor-go-to-line"),
    go: msg("editor-go"),
    "current match": msg("editor-current-match"),
    "on line": msg("editor-on-line"),
    "replaced match on line $": msg("editor-replaced-one", { line: NUMBER }),
    "replaced $ matches": msg("editor-replaced-all", { count: NUMBER }),
    "Selection deleted": msg("editor-selection-deleted"),
  });
