// Colours code as the site's listings do, and the built-in indices as the figures do.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Extension, Prec } from "@codemirror/state";
import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const listing = (kind: string): string => `var(--md-code-hl-${kind}-color)`;

const syntax = HighlightStyle.define([
  {
    tag: [tags.keyword, tags.standard(tags.typeName), tags.bool, tags.null],
    color: listing("keyword"),
  },
  { tag: [tags.string, tags.character], color: listing("string") },
  { tag: tags.number, color: listing("number") },
  { tag: tags.comment, color: listing("comment") },
  { tag: [tags.processingInstruction, tags.meta], color: listing("special") },
  { tag: tags.function(tags.definition(tags.variableName)), color: listing("function") },
]);

/** `blockIdx` is drawn in the role `block-idx`, and so on; `__global__` is a keyword. */
const extensions = new MatchDecorator({
  regexp: /\b(?:(block|thread|grid)(Idx|Dim)|__[a-z_]+__)\b/g,
  decoration: ([, level, kind]) => {
    if (kind) return Decoration.mark({ class: `ww-${level}-${kind.toLowerCase()}` });
    return Decoration.mark({ attributes: { style: `color: ${listing("keyword")}` } });
  },
});

const extensionPlugin = ViewPlugin.define(
  (view) => ({
    marks: extensions.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = extensions.updateDeco(update, this.marks);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

export const colouring: Extension = [syntaxHighlighting(syntax), Prec.highest(extensionPlugin)];
