// Errors while typing, completion and descriptions of names. Only a reader who edits loads this.
import { nextDiagnostic } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import helpingWords from "../../../../messages/en/helping.ftl";
import { loadCatalogues } from "../../text/load.ts";
import { msg } from "../../text/msg.ts";
import type { Context } from "../editor.ts";
import { checking } from "./checking.ts";
import { compilersNames, completion } from "./completion.ts";
import { hover } from "./hover.ts";
import { numbaNames } from "./numba_names.ts";

const CODE_FONT = "var(--md-code-font-family)";
const LIST = ".cm-tooltip.cm-tooltip-autocomplete > ul";

// These come with the code, so that no lesson pays for them. `&.cm-editor` outweighs the site's lists.
const look = EditorView.theme({
  ".ww-help": { maxHeight: "40vh", padding: "6px 10px", overflow: "auto", lineHeight: "1.45" },
  ".cm-diagnostic .ww-help": { padding: "0" },
  "&.cm-editor .ww-help p": { margin: "0" },
  "&.cm-editor .ww-help > * + *": { marginTop: "4px" },
  ".ww-declaration": { paddingLeft: "2ch", font: `12px ${CODE_FONT}`, textIndent: "-2ch" },
  ".cm-tooltip-section:not(:first-child)": { borderColor: "var(--ww-rule)" },
  ".cm-tooltip.cm-completionInfo": { padding: "0", whiteSpace: "normal" },
  [`&.cm-editor ${LIST}`]: {
    display: "block",
    minWidth: "180px",
    maxWidth: "min(440px, 86vw)",
    maxHeight: "12.5em",
    borderRadius: "5px",
    fontFamily: CODE_FONT,
  },
  [`&.cm-editor ${LIST} > li`]: { padding: "3px 8px" },
  [`&.cm-editor ${LIST} > li[aria-selected]`]: {
    background: "var(--ww-accent-tint)",
    boxShadow: "inset 3px 0 var(--ww-accent)",
    color: "inherit",
  },
  ".cm-completionMatchedText": { fontWeight: "700", textDecoration: "none" },
  ".cm-completionDetail": { marginLeft: "1.5ch", color: "var(--ww-muted)", fontStyle: "normal" },
  "@media (pointer: coarse)": { [`&.cm-editor ${LIST} > li`]: { padding: "9px 8px" } },
});

export async function help(
  context: Context,
  python: boolean,
  edited: () => boolean,
): Promise<Extension> {
  await loadCatalogues(helpingWords);
  return [
    python
      ? completion(numbaNames)
      : [checking(context, edited()), completion(compilersNames(context)), hover(context)],
    keymap.of([{ key: "F8", run: nextDiagnostic }]),
    EditorState.phrases.of({ Completions: msg("helping-completions") }),
    look,
  ];
}
