// Converts between a figure (files and options, with sliders) and a project of the playground.
import * as v from "valibot";
import type { Breakpoint, FigureOptions, SourceFile } from "../protocol.ts";
import { dropMarkers } from "./parts.ts";
import type { Program, Project } from "./program.ts";
import { defineWords, parseDefines } from "./words.ts";

/** What the site's build writes into a figure, and for each sample. */
export interface FigureSpec {
  title: string;
  files: SourceFile[];
  options: FigureOptions;
  /** What a laptop's window leaves for a figure's picture. */
  height?: number;
}

export type SliderValues = Record<string, number | string>;

const wordsOf = (words: string[] | string = []): string[] =>
  typeof words === "string" ? words.split(" ").filter(Boolean) : words;

/** The options with every `{name}` replaced by that slider's position. */
function settle(options: FigureOptions, values: SliderValues): FigureOptions {
  const defaults = (options.sliders ?? []).map(({ name, value }) => [name, value]);
  const all: SliderValues = { ...Object.fromEntries(defaults), ...values };
  const fill = (text: string): string =>
    text.replace(/\{(\w+)\}/g, (whole, name: string) => String(all[name] ?? whole));
  return JSON.parse(JSON.stringify(options), (key, value: unknown) =>
    typeof value === "string" && key !== "input" ? fill(value) : value,
  );
}

/** Marker lines are dropped on the way, so breakpoints move up with their lines. */
export function toProject(
  { title, files, options }: FigureSpec,
  values: SliderValues = {},
): Project {
  const { args, defines, input = "", schedule = 0, breakpoints, ...rest } = settle(options, values);
  const { view, launch, compare, finding, arrays, shapes, select, time, settings } = rest;
  const moved = breakpoints?.map((breakpoint) => {
    const file = files.find(({ name }) => name === breakpoint.file) ?? files[0];
    const upTo = (file?.text ?? "").split("\n").slice(0, breakpoint.line).join("\n");
    return { ...breakpoint, line: dropMarkers(upTo).split("\n").length };
  });
  const program = {
    files: files.map(({ name, text }) => ({ name, text: dropMarkers(text) })),
    args: wordsOf(args),
    defines: parseDefines(wordsOf(defines)),
    input,
    schedule,
  };
  const picture = {
    function: rest.function,
    view,
    launch,
    compare,
    finding,
    arrays,
    shapes,
    select,
    time,
    settings,
  };
  return { title, program, options: { ...picture, breakpoints: moved } };
}

/** The options that run a program with every view and control on offer. */
export function toOptions(program: Program, options: FigureOptions): FigureOptions {
  const { args, defines, input, schedule } = program;
  const run = { args, defines: defineWords(defines), input, schedule };
  return { ...options, ...run, views: "all", controls: "all" };
}

const BreakpointsSchema = v.array(
  v.object({
    file: v.optional(v.string()),
    line: v.pipe(v.number(), v.integer()),
    condition: v.optional(v.string()),
  }),
);

/** A project's options may come from a link, so they are checked before the page uses them. */
export const breakpointsOf = ({ options }: Project): Breakpoint[] =>
  v.parse(v.fallback(BreakpointsSchema, []), options.breakpoints);
