// A program as the page holds it: files, arguments and definitions, and the rules for their names.
import * as v from "valibot";
import { msg } from "../text/msg.ts";
import { isCppSource, isScript } from "./language.ts";

/** The most text that one program may hold, in bytes. */
export const MAX_PROGRAM_SIZE = 1_000_000;
export const MAX_FILES = 64;
export const MAX_SCHEDULE = 2 ** 32 - 1;

const NAME_CHARACTER = "\\p{L}\\p{M}\\p{N}_.+() -";
const NAME_PART = new RegExp(`^(?![. -])[${NAME_CHARACTER}]{1,100}$`, "u");

/** Whether `name` is a relative path that means the same in a zip, a shell and CMake. */
export function isFileName(name: string): boolean {
  return name.split("/").every((part) => NAME_PART.test(part));
}

/** The nearest acceptable name to that of a file on the learner's disk. Notepad adds `.txt`. */
export function toFileName(name: string): string {
  const plain = name
    .replace(/(\.(?:cuh?|cc?|cpp|cxx|h|hpp|py))\.txt$/i, "$1")
    .replace(new RegExp(`[^${NAME_CHARACTER}]`, "gu"), "_");
  return plain.slice(-100).replace(/^[. -]/, "_") || "_";
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** With its closing slash, or empty. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** Equal for two programs exactly when they would run alike. */
export const fingerprint = ({
  files,
  data = [],
  args,
  defines,
  input,
  schedule,
}: Program): string =>
  JSON.stringify([
    files.map(({ name, text }) => [name, text]),
    data.map(({ name, id }) => [name, id]),
    [args, defines, input, schedule],
  ]);

/** Whether a file is compiled or run, as opposed to included. */
export const isSource = (name: string): boolean => isCppSource(name) || isScript(name);

export const isHeader = (name: string): boolean => /\.(cuh|h|hh|hpp|hxx|inl|inc)$/i.test(name);

const NameSchema = v.pipe(
  v.string(),
  v.check(isFileName, () => msg("store-bad-file-name")),
);

const FileSchema = v.object({ name: NameSchema, text: v.string() });

/** `id` is that of its bytes: see data.ts. */
const DataFileSchema = v.object({
  name: NameSchema,
  size: v.pipe(v.number(), v.integer(), v.minValue(0)),
  id: v.string(),
});

const FieldsSchema = v.object({
  files: v.pipe(
    v.array(FileSchema),
    v.minLength(1, () => msg("store-no-file")),
  ),
  data: v.optional(v.array(DataFileSchema)),
  args: v.array(v.string()),
  defines: v.record(
    v.pipe(
      v.string(),
      v.regex(/^[A-Za-z_]\w*$/, () => msg("store-bad-macro-name")),
    ),
    v.string(),
  ),
  /** Standard input. */
  input: v.string(),
  schedule: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SCHEDULE)),
});

const namesIn = ({ files, data = [] }: Program): string[] =>
  [...files, ...data].map(({ name }) => name);

const ProgramSchema = v.pipe(
  FieldsSchema,
  v.forward(
    v.check(
      (program) => namesIn(program).length <= MAX_FILES,
      () => msg("store-too-many-files", { most: MAX_FILES }),
    ),
    ["files"],
  ),
  v.forward(
    v.check(
      (program) => new Set(namesIn(program)).size === namesIn(program).length,
      () => msg("store-same-name"),
    ),
    ["files"],
  ),
);

/** What to draw. The keys are the visualizer's: the page only carries them. */
const OptionsSchema = v.record(v.string(), v.unknown());

export const ProjectSchema = v.object({
  title: v.string(),
  program: ProgramSchema,
  options: OptionsSchema,
});

export type SourceFile = v.InferOutput<typeof FileSchema>;
export type DataFile = v.InferOutput<typeof DataFileSchema>;
export type Program = v.InferOutput<typeof FieldsSchema>;
export type Project = v.InferOutput<typeof ProjectSchema>;
