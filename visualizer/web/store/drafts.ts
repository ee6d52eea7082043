// The playground's drafts. Each has a key of its own, so opening one program never overwrites
// another, and a draft that two tabs both change becomes two drafts.
import * as v from "valibot";
import { fingerprint, type Project, ProjectSchema } from "../program/program.ts";
import { breakpointsOf } from "../program/project.ts";
import { msg } from "../text/msg.ts";
import { readVersioned } from "./format.ts";
import { type Area, keys, read, write } from "./storage.ts";

const PREFIX = "warpwalk.draft.";
const CURRENT = "warpwalk.current-draft";

/** Version 2 adds files of data. A draft with none is still of version 1, which any release opens. */
const StoredSchema = v.object({
  version: v.picklist([1, 2]),
  saved: v.number(),
  edited: v.boolean(),
  ...ProjectSchema.entries,
});

export interface Draft extends Project {
  id: string;
  /** When it last changed, in milliseconds since 1970. */
  saved: number;
  /** False for a sample that was only looked at. The site has it, so it is not kept for long. */
  edited: boolean;
}

export interface Saved {
  /** Why the draft lives only in this page's memory. */
  failure?: string;
  /** Whether another tab had changed the draft, so that this one was saved as a copy. */
  forked: boolean;
}

/** The parts of a draft that a learner types. Two tabs may each change a different one. */
const partsOf = (project: Project) => ({
  title: project.title,
  program: fingerprint(project.program),
  breakpoints: JSON.stringify(breakpointsOf(project)),
});

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Drafts {
  readonly #shared: Area;
  readonly #tab: Area;
  /** What this tab last read or wrote under each id, to tell its changes from another tab's. */
  readonly #seen = new Map<string, ReturnType<typeof partsOf>>();
  /** Drafts that storage refused. They stay in the list until the page closes. */
  readonly #unsaved = new Map<string, Draft>();

  constructor(shared: Area, tab: Area) {
    this.#shared = shared;
    this.#tab = tab;
  }

  /** Whether closing the page would lose an edit. */
  get atRisk(): boolean {
    return [...this.#unsaved.values()].some((draft) => draft.edited);
  }

  /** How many stored drafts are damaged or of a later version. They are left as they are. */
  get unreadable(): number {
    return keys(this.#shared, PREFIX).filter((id) => !this.#load(id)).length;
  }

  /** Whether any draft has the data file with this id, even one that cannot be read. */
  needs(dataId: string): boolean {
    const stored = keys(this.#shared, PREFIX).map((id) => read(this.#shared, PREFIX + id));
    const unsaved = Array.from(this.#unsaved.values(), (draft) => JSON.stringify(draft));
    return [...stored, ...unsaved].some((text) => text?.includes(dataId));
  }

  /** Every draft, the latest first. */
  list(): Draft[] {
    const stored = keys(this.#shared, PREFIX).filter((id) => !this.#unsaved.has(id));
    const drafts = [...this.#unsaved.values(), ...stored.flatMap((id) => this.#load(id) ?? [])];
    return drafts.sort((a, b) => b.saved - a.saved);
  }

  /** The draft that this tab had open, or else the latest. */
  last(): Draft | undefined {
    const drafts = this.list();
    const id = read(this.#tab, CURRENT);
    return drafts.find((draft) => draft.id === id) ?? drafts[0];
  }

  /** Makes `draft` this tab's own. */
  resume(draft: Draft): void {
    if (!this.#unsaved.has(draft.id)) this.#seen.set(draft.id, partsOf(draft));
    write(this.#tab, CURRENT, draft.id);
  }

  /** A new draft, not yet saved. Those that were never edited make room for it. */
  create(project: Project): Draft {
    for (const draft of this.list()) if (!draft.edited) this.remove(draft.id);
    return { ...structuredClone(project), id: newId(), saved: Date.now(), edited: false };
  }

  /** A draft for a link or for files, which the site cannot bring back. Opened twice, it is one. */
  adopt(project: Project): Draft {
    const parts = JSON.stringify(partsOf(project));
    const twin = this.list().find((draft) => JSON.stringify(partsOf(draft)) === parts);
    return { ...this.create(project), ...(twin && { id: twin.id }), edited: true };
  }

  /** Stores `draft`. If another tab changed its program meanwhile, it gets a new id and title. */
  save(draft: Draft): Saved {
    const theirs = this.#load(draft.id);
    const forked = !!theirs && this.#changedElsewhere(theirs);
    this.#unsaved.delete(draft.id);
    if (theirs && draft.title === this.#seen.get(draft.id)?.title) draft.title = theirs.title;
    if (forked)
      Object.assign(draft, { id: newId(), title: msg("store-copy", { title: draft.title }) });
    draft.saved = Date.now();

    const options = theirs && !forked ? this.#mergeOptions(draft, theirs) : draft.options;
    const failure = this.#write({ ...draft, options });
    if (failure) this.#unsaved.set(draft.id, draft);
    else this.#seen.set(draft.id, partsOf(draft));
    write(this.#tab, CURRENT, draft.id);
    return { failure, forked };
  }

  /** Stores a change of picture, which is not worth a copy if another tab has changed the text. */
  saveOptions(draft: Draft): void {
    const stored = this.#load(draft.id);
    if (stored && !this.#unsaved.has(draft.id) && !this.#changedElsewhere(stored)) {
      this.#write({ ...stored, options: this.#mergeOptions(draft, stored) });
    }
  }

  /** Brings back a draft that was removed. */
  restore(draft: Draft): void {
    if (this.#write(draft)) this.#unsaved.set(draft.id, draft);
  }

  remove(id: string): void {
    this.#unsaved.delete(id);
    write(this.#shared, PREFIX + id, null);
  }

  #changedElsewhere(stored: Draft): boolean {
    return fingerprint(stored.program) !== this.#seen.get(stored.id)?.program;
  }

  /** Our picture, with the stored breakpoints unless this tab has changed its own. */
  #mergeOptions(ours: Draft, stored: Draft): Draft["options"] {
    const changed = partsOf(ours).breakpoints !== this.#seen.get(ours.id)?.breakpoints;
    return changed ? ours.options : { ...ours.options, breakpoints: stored.options.breakpoints };
  }

  /** Returns the cause if it failed. */
  #write({ id, ...fields }: Draft): string | undefined {
    const version = fields.program.data ? 2 : 1;
    return write(this.#shared, PREFIX + id, JSON.stringify({ version, ...fields }));
  }

  #load(id: string): Draft | undefined {
    try {
      const text = read(this.#shared, PREFIX + id) ?? "";
      const { version: _, ...fields } = readVersioned(StoredSchema, text, 2);
      return { id, ...fields };
    } catch {
      return undefined;
    }
  }
}
