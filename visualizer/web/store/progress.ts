// The learner's answers and the lessons they have opened. An export is the stored document itself.
import * as v from "valibot";
import { msg } from "../text/msg.ts";
import { FormatError, NewerFormatError, parseJson, readVersioned } from "./format.ts";
import { type Area, read, write } from "./storage.ts";

export const PROGRESS_KEY = "warpwalk.progress";

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const AnswerSchema = v.object({
  /** The edited part of the starter; null while it is untouched. */
  text: v.nullable(v.string()),
  solved: v.boolean(),
  hints: Count,
  saved: Count,
  /** The text that last passed the check. */
  passed: v.optional(v.string()),
  /** The text that an import took the place of. A later import leaves it be. */
  replaced: v.optional(v.string()),
  /** Any further texts that lost in an import, from here or from the file. */
  others: v.optional(v.array(v.string())),
});

const ProgressSchema = v.object({
  format: v.literal("warpwalk-progress"),
  version: v.literal(1),
  /** When each lesson was last opened. */
  lessons: v.record(v.string(), Count),
  answers: v.record(v.string(), AnswerSchema),
});

export type Answer = v.InferOutput<typeof AnswerSchema>;
export type Progress = v.InferOutput<typeof ProgressSchema>;

export interface Import {
  /** How many answers the file held. */
  count: number;
  /** The exercises whose text here gave way to the file's. */
  replaced: string[];
  /** The exercises whose text here stayed, as the file's was older. */
  kept: string[];
  /** Takes the import back. Returns the cause if that could not be stored. */
  undo: () => string | undefined;
}

const UNTOUCHED: Answer = { text: null, solved: false, hints: 0, saved: 0 };

const empty = (): Progress => ({
  format: "warpwalk-progress",
  version: 1,
  lessons: {},
  answers: {},
});

function textsOf({ text, passed, replaced, others = [] }: Answer): string[] {
  return [text, passed, replaced, ...others].filter((each) => typeof each === "string");
}

/** The later text wins. Nothing once earned is taken back, and text that gives way is kept. */
function mergeAnswers(ours: Answer, theirs: Answer): Answer {
  const [older, newer] = theirs.saved > ours.saved ? [ours, theirs] : [theirs, ours];
  const text = newer.text ?? older.text;
  const passed = newer.passed ?? older.passed;
  const replaced = [ours.replaced, ours.text, theirs.replaced]
    .filter((each) => typeof each === "string")
    .find((each) => each !== text);
  const others = [...new Set([...textsOf(ours), ...textsOf(theirs)])].filter(
    (each) => ![text, passed, replaced].includes(each),
  );
  return {
    text,
    solved: ours.solved || theirs.solved,
    hints: Math.max(ours.hints, theirs.hints),
    saved: newer.saved,
    passed,
    replaced,
    others: others.length > 0 ? others : undefined,
  };
}

/** Undoes a change, except in the entries that have changed again since. */
function takeBack<T>(
  now: Record<string, T>,
  before: Record<string, T>,
  after: Record<string, T>,
): void {
  for (const [id, entry] of Object.entries(after)) {
    if (JSON.stringify(entry) !== JSON.stringify(now[id])) continue;
    const earlier = before[id];
    if (earlier === undefined) delete now[id];
    else now[id] = earlier;
  }
}

function readExport(text: string): Progress {
  if (!v.is(v.object({ format: ProgressSchema.entries.format }), parseJson(text))) {
    throw new FormatError(msg("store-not-progress"));
  }
  return readVersioned(ProgressSchema, text);
}

/** Every change reads storage afresh, so that tabs add to each other's work. */
export class ProgressStore {
  readonly #area: Area;

  constructor(area: Area) {
    this.#area = area;
  }

  load(): Progress {
    try {
      return this.#parseStored();
    } catch {
      return empty();
    }
  }

  answer(id: string): Answer {
    return this.load().answers[id] ?? UNTOUCHED;
  }

  /** Returns the cause if the answer could not be stored. */
  saveAnswer(id: string, change: Partial<Answer>): string | undefined {
    return this.#update(({ answers }) => {
      const saved = "text" in change ? { saved: Date.now() } : {};
      answers[id] = { ...UNTOUCHED, ...answers[id], ...change, ...saved };
    });
  }

  visit(lesson: string): void {
    this.#update(({ lessons }) => {
      lessons[lesson] = Date.now();
    });
  }

  export(): string {
    return `${JSON.stringify(this.load(), null, 2)}\n`;
  }

  /** Merges an export, or throws a FormatError and changes nothing. */
  import(text: string): Import {
    const theirs = readExport(text);
    const before = this.load();
    const failure = this.#update(({ lessons, answers }) => {
      for (const [id, time] of Object.entries(theirs.lessons)) {
        lessons[id] = Math.max(time, lessons[id] ?? 0);
      }
      for (const [id, answer] of Object.entries(theirs.answers)) {
        answers[id] = mergeAnswers({ ...UNTOUCHED, ...answers[id] }, answer);
      }
    });
    if (failure) throw new FormatError(failure);
    const after = this.load();
    const ids = Object.keys(theirs.answers);
    const lostIn = ({ answers }: Progress): string[] =>
      ids.filter((id) => {
        const text = answers[id]?.text ?? null;
        return text !== null && text !== after.answers[id]?.text;
      });
    const undo = (): string | undefined =>
      this.#update(({ lessons, answers }) => {
        takeBack(lessons, before.lessons, after.lessons);
        takeBack(answers, before.answers, after.answers);
      });
    return { count: ids.length, replaced: lostIn(before), kept: lostIn(theirs), undo };
  }

  #parseStored(): Progress {
    const text = read(this.#area, PROGRESS_KEY);
    return text === null ? empty() : readVersioned(ProgressSchema, text);
  }

  #update(change: (progress: Progress) => void): string | undefined {
    let progress = empty();
    try {
      progress = this.#parseStored();
    } catch (error) {
      if (error instanceof NewerFormatError) return msg("store-newer-progress");
      // Damaged text may still hold answers, so it is set aside rather than overwritten.
      const failure = write(this.#area, `${PROGRESS_KEY}.damaged`, read(this.#area, PROGRESS_KEY));
      if (failure) return failure;
    }
    change(progress);
    return write(this.#area, PROGRESS_KEY, JSON.stringify(progress));
  }
}
