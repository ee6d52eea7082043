// The boundary with the C++ visualizer: JSON requests to a session, and its JSON replies.
// src/scene/session/protocol.cpp is the other side.

export interface WarpwalkModule {
  Session: new () => WasmSession;
}

/** One program and one picture of it. A module holds any number. */
export interface WasmSession {
  /** Takes `{op, ...Calls[op]["request"]}`; gives `Calls[op]["reply"]` or a `Failure`. */
  request(json: string): string;
  /** The last frame's shapes. It is a window on the module's memory: copy it before the next call. */
  shapes(): Float32Array;
  delete(): void;
}

/** A shape is this many floats: kind, role, flags, x, y, w, h, size, curve, opacity, text. */
export const SHAPE_FLOATS = 11;

/** The request was refused, and the session is as it was. */
export interface Failure {
  error: string;
}

export interface SourceFile {
  name: string;
  text: string;
}

export interface Slider {
  name: string;
  label?: string;
  value: number | string;
  min?: number;
  max?: number;
  step?: number;
  /** In place of min, max and step. */
  values?: (number | string)[];
}

export interface Breakpoint {
  file?: string;
  line: number;
  condition?: string;
}

/** Coordinates `[x, y, z]`, with trailing ones left out, or a linear number. */
export type Coordinates = number | number[] | "last";

export interface Selection {
  block?: Coordinates;
  thread?: Coordinates;
  /** Such as `c[19]` or `c[2][3]`. */
  cell?: string;
  /** Which of an array's rows holds the cell, where every round is drawn. */
  round?: number;
}

/** See docs/reference/figures.md. */
export interface FigureOptions {
  view?: string;
  views?: string[] | "all";
  launch?: string | number;
  compare?: string | number;
  args?: string[] | string;
  defines?: string[] | string;
  input?: string;
  schedule?: number;
  sliders?: Slider[];
  shapes?: Record<string, string>;
  arrays?: string[];
  settings?: Record<string, string | number | boolean>;
  time?: number | string;
  select?: Selection;
  finding?: string;
  expect?: string[];
  breakpoints?: Breakpoint[];
  controls?: string[] | "all";
  edit?: string | boolean;
  debugger?: boolean;
  output?: boolean;
  autoplay?: boolean;
}

export interface Choice {
  value: string;
  label: string;
}

/** A menu if it has choices, otherwise a slider. Change it with `set`. */
export interface Control {
  name: string;
  label: string;
  value: string;
  choices: Choice[];
  min: number;
  max: number;
  step: number;
}

export interface Place {
  file: string;
  line: number;
}

export type StepUnit = "line" | "warp" | "barrier" | "breakpoint";

/** What there is to see, once no work is left. */
export interface State {
  view: string;
  /** Those that the options allow and that apply to this program. Change with `set`, as "view". */
  views: Choice[];
  /** Those that the options show; "launch" is one when there are several. */
  controls: Control[];
  /** Times run from 0 to this. */
  steps: number;
  /** Where to go now: the opening frame, a finding, or the old time in the new view. */
  time: number;
  /** Whether this view follows a launch's threads. */
  debuggable: boolean;
  /** Those by which `seek` can go from here. */
  units: StepUnit[];
  /** The launch's sizes, for choosing a thread by its numbers. */
  grid?: number[];
  block?: number[];
  /** Whether the reader has selected something. A `select` that names nothing undoes that. */
  selected?: boolean;
  /** Such as why the recording is incomplete. */
  notice?: string;
  /** After a lenient load: the options that did not fit this program, and were passed over. */
  misfits?: string[];
}

export interface Progress {
  /** Of the launch that is running; absent while the host runs. */
  fraction?: number;
  phrase: string;
}

/** With `progress`, call `advance` until a reply has `state` instead. */
export interface Work {
  progress?: Progress;
  state?: State;
  /** What the program has printed since the last reply. */
  output?: { channel: "out" | "error"; text: string }[];
}

export interface Finding extends Place {
  kind: string;
  severity: "error" | "warning" | "note";
  column: number;
  message: string;
  related: (Place & { message: string })[];
}

export interface Result {
  /** As the command's exit status. */
  status: number;
  /** As `warpwalk run --report` writes it. */
  report: { version: number; findings: Finding[]; launches: unknown[]; time_note?: string };
  /** For each finding: as the command prints it, and whether `finding` can show it. */
  findings: { text: string; pictured: boolean }[];
  /** Counters of the launch in view, ready to show beside each line. */
  lines: (Place & { label: string; detail: string })[];
}

export interface Frame {
  width: number;
  height: number;
  texts: string[];
  description: string;
  lines: Place[];
  /** Whether the pointer is over something that a click would select. */
  pointing: boolean;
  /** Present when asked for, if a thread is followed or the debugger has stopped the host. */
  variables?: Variables;
}

export interface Variables {
  /** Such as "block (0, 1), thread (2, 3)", or "the host", which has no coordinates. */
  label: string;
  block?: number[];
  thread?: number[];
  values: { name: string; type: string; value: string; changed: boolean }[];
}

export interface GradeRequest {
  /** The starter as it is given, then its headers. */
  files: SourceFile[];
  /** The starter as the learner has changed it. */
  answer: string;
  exercise: unknown;
}

export interface Grade {
  passed: boolean;
  cases: { label: string; passed: boolean; message: string; advice: string }[];
  /** What of the learner's text was not graded; empty if all of it was. */
  notice: string;
  /** What the answer printed in one of the cases. */
  printed?: { label: string; text: string };
  /** The finding behind the failure, if there is one. */
  finding?: Finding & { advice: string };
  /** The smallest failing case, as options for `load`, if a picture of it would be true. */
  failing?: FigureOptions;
}

/** What nvcc will want, and no option or added file can give it. */
export interface Obstacle extends Place {
  message: string;
  advice: string;
}

/** As `warpwalk build-plan` prints it: see docs/reference/downloads.md. */
export interface BuildPlan {
  command: string[];
  executable: string;
  sources: string[];
  standard: number;
  architecture: number;
  relocatable: boolean;
  options: string[];
  include_directories: string[];
  libraries: string[];
  added_files: SourceFile[];
  obstacles: Obstacle[];
}

/** Where the picture stands. A change of width lays the view out again. */
interface At {
  time: number;
  width: number;
}

type Nothing = Record<never, never>;

export interface Calls {
  /**
   * Compiles every source file that no other includes, and starts to run. With no files, only the calculators
   * have anything to show. `values` are the sliders' present positions. `keep` carries the view,
   * launch, settings and selection over from the last load, where they still apply.
   */
  load: {
    request: {
      files: SourceFile[];
      options?: FigureOptions;
      values?: Record<string, number | string>;
      keep?: boolean;
      /** Whether an option that names something this program lacks is passed over, or an error. */
      lenient?: boolean;
      width?: number;
      /** For a wide picture to keep within, as far as its labels allow. */
      height?: number;
    };
    reply: Work;
  };
  /** Works for about this long; 12 ms by default. */
  advance: { request: { milliseconds?: number }; reply: Work };
  /** Ends the run or the replay here, and keeps what there is. */
  stop: { request: Nothing; reply: Work };
  result: { request: Nothing; reply: Result };

  /** `hover` previews what a click there would select. Then read `shapes()`. */
  frame: { request: At & { hover?: [number, number]; variables?: boolean }; reply: Frame };
  /** The view, launch, settings, selection and time that would open this picture again. */
  options: { request: At; reply: { options: FigureOptions } };
  svg: { request: At; reply: { svg: string } };
  set: { request: At & { name: string; value: string }; reply: Work };
  pick: { request: At & { x: number; y: number }; reply: Work };
  key: { request: At & { key: "left" | "right" | "up" | "down" | "in" | "out" }; reply: Work };
  select: { request: At & Selection; reply: Work };
  /** Goes to the moment and the threads of the report's finding with this index. */
  finding: { request: At & { index: number }; reply: Work };
  /** Goes to the nearest moment at which that line runs, and stays put if there is none. */
  line: { request: At & Place; reply: Work };
  /** The debugger. It may change the view, launch and selection. `notice` says when nothing was found. */
  seek: {
    request: At & {
      unit: StepUnit;
      direction: 1 | -1;
      breakpoints?: Breakpoint[];
    };
    reply: Work;
  };

  /** How nvcc builds a program. The session is left alone. */
  build_plan: { request: { files: SourceFile[]; defines: string[] }; reply: BuildPlan };

  /** Starts to grade. Call `grading` until its reply has a grade; the picture is left alone. */
  grade: { request: GradeRequest; reply: Nothing };
  grading: { request: { milliseconds?: number }; reply: { progress?: Progress; grade?: Grade } };
}
