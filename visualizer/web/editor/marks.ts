// What a run draws over the text: the lines that are executing, and a note after a line.
import {
  type Extension,
  type Range,
  StateEffect,
  type StateEffectType,
  StateField,
} from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { attributesOf, type LineNote } from "../ui/line_notes.ts";

/** Both effects place their marks by the position at which a line starts. */
export const setLitLines = StateEffect.define<number[]>();
export const setLineNotes = StateEffect.define<(LineNote & { at: number })[]>();

/** Marks describe the text that ran, so an edit clears them. */
function marksOf<T>(
  effectType: StateEffectType<T[]>,
  mark: (item: T) => Range<Decoration>,
): Extension {
  return StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(marks, { effects, docChanged }) {
      const items = effects.find((effect) => effect.is(effectType))?.value as T[] | undefined;
      if (!items) return docChanged ? Decoration.none : marks;
      return Decoration.set(items.map(mark), true);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
}

export const lineMarks: Extension = [
  marksOf(setLitLines, (at) => Decoration.line({ class: "ww-lit" }).range(at)),
  marksOf(setLineNotes, (note) =>
    Decoration.line({ attributes: attributesOf(note) }).range(note.at),
  ),
];
