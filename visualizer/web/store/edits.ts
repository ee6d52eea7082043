// What learners have typed into the lessons' figures. Each edit holds its whole program too, so the
// playground can still open it when a later release changes or drops the figure.
import * as v from "valibot";
import { ProjectSchema } from "../program/program.ts";
import { msg } from "../text/msg.ts";
import { NewerFormatError, readVersioned } from "./format.ts";
import { type Area, keys, read, write } from "./storage.ts";

const PREFIX = "warpwalk.edit.";

const EditSchema = v.object({
  /** When it last changed, in milliseconds since 1970. */
  saved: v.number(),
  /** The part as the lesson gave it, and as the learner left it. */
  original: v.string(),
  text: v.string(),
  ...ProjectSchema.entries,
});

export type Edit = v.InferOutput<typeof EditSchema>;

export class Edits {
  readonly #area: Area;

  constructor(area: Area) {
    this.#area = area;
  }

  /** Every edit that can be read, the latest first. */
  list(): { id: string; edit: Edit }[] {
    const all = keys(this.#area, PREFIX).flatMap((id) => {
      const edit = this.load(id);
      return edit ? { id, edit } : [];
    });
    return all.sort((a, b) => b.edit.saved - a.edit.saved);
  }

  load(id: string): Edit | undefined {
    try {
      return this.#parse(id);
    } catch {
      return undefined;
    }
  }

  /** Stores an edit, or removes it for null. Returns the cause if that failed. */
  save(id: string, edit: Edit | null): string | undefined {
    return write(this.#area, PREFIX + id, edit && JSON.stringify({ version: 1, ...edit }));
  }

  /** Saves for a figure whose part is `original`, and spares whatever else lies under its id. */
  saveFor(id: string, original: string, edit: Edit | null): string | undefined {
    return this.makeRoom(id, original) ?? this.save(id, edit);
  }

  /**
   * Moves what is damaged, or was typed into another version of the part, to an id of its own.
   * Returns the cause if it has to stay.
   */
  makeRoom(id: string, original: string): string | undefined {
    const stored = read(this.#area, PREFIX + id);
    try {
      if (stored === null || this.#parse(id).original === original) return undefined;
    } catch (error) {
      if (error instanceof NewerFormatError) return msg("store-newer-edit");
    }
    return write(this.#area, `${PREFIX}${id}@${Date.now()}`, stored) ?? this.save(id, null);
  }

  #parse(id: string): Edit {
    return readVersioned(EditSchema, read(this.#area, PREFIX + id) ?? "");
  }
}
