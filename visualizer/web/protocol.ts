// Generated from src/scene/schema/ by `node scripts/schema/generate.ts`. Do not edit.

/** The request was refused, and the session is as it was. */
export interface Failure {
  error: string;
}

/** Where the picture stands. A change of width lays the view out again. */
export interface At {
  /** 0 by default. It counts only beside a width. */
  time?: number;
  width?: number;
}

/** Something that may take long. It is worked on for a slice of time, and `advance` goes on with it. */
export interface Action extends At {
  /** 12 by default. */
  milliseconds?: number;
}

export interface SourceFile {
  name: string;
  text: string;
}

export type Words = string[] | string;

export type Numeric = number;

export type Scalar = number | string;

export interface Slider {
  name: string;
  label?: string;
  value: Scalar;
  min?: Numeric;
  max?: Numeric;
  step?: Numeric;
  /** In place of min, max and step. */
  values?: Scalar[];
}

export type Names = string[] | "all";

export type Coordinates = number | number[] | "last";

export interface Selection {
  /** Each is `[x, y, z]`, with trailing ones left out, or a linear number. */
  block?: Coordinates;
  thread?: Coordinates;
  /** Such as `c[19]` or `c[2][3]`. */
  cell?: string;
  /** Which row holds the cell, where every round is drawn. */
  round?: number;
}

/** The time that a launch took on a real GPU. */
export interface Measurement {
  launch: string;
  /** It holds only for a run that has this argument. */
  arg?: string;
  ms: number;
}

export type Part = string | boolean;

export interface Breakpoint {
  file?: string;
  line: number;
  condition?: string;
}

export interface FigureOptions {
  args?: Words;
  defines?: Words;
  input?: string;
  schedule?: Numeric;
  /** Which to run, in a source with no `main`. */
  function?: string;
  sliders?: Slider[];
  expect?: Words;
  view?: string;
  views?: Names;
  launch?: string;
  compare?: string;
  finding?: string;
  arrays?: Words;
  shapes?: Record<string, string>;
  select?: Selection;
  time?: string;
  settings?: Record<string, string>;
  controls?: Names;
  measured?: Measurement[];
  /** Only the page acts on the rest. */
  edit?: Part;
  debugger?: boolean;
  breakpoints?: Breakpoint[];
  output?: boolean;
  autoplay?: boolean;
}

export type Positions = Record<string, number | string>;

/** Compiles every source file that no other includes, and starts to run. With no files, only the calculators have anything to show. */
export interface LoadRequest extends Action {
  files: SourceFile[];
  options?: FigureOptions;
  /** Of the sliders, where they have been moved. */
  values?: Positions;
  /** Carries the view, launch, settings and selection over from the last load, where they apply. */
  keep?: boolean;
  /** Whether an option that names something this program lacks is passed over, or an error. */
  lenient?: boolean;
  /** For a wide picture to keep within, as far as its labels allow. */
  height?: number;
}

/** A line of the program. Line 0 is no place. */
export interface Place {
  file: string;
  line: number;
}

export interface Progress {
  /** Of the loop or the launch that is running, if it is counted. */
  fraction?: number;
  phrase: string;
  /** In a long run: sentences on the time left and on what to shrink, and where that is set. */
  outlook?: string;
  size?: Place;
  /** The views that need not wait for this work. A `set` may go to one of them at once. */
  views?: string[];
}

export interface Choice {
  value: string;
  label: string;
}

/** A menu if it has choices, otherwise a box for text or a slider. Change it with `set`. */
export interface Control {
  name: string;
  label: string;
  value: string;
  choices: Choice[];
  min: number;
  max: number;
  step: number;
  typed: boolean;
}

/** How far the debugger goes at a time. */
export type StepUnit = "line" | "warp" | "barrier" | "breakpoint";

/** The host program takes it as the argument `--name=value`. */
export interface HarnessSize {
  name: string;
  value: number;
  /** For a slider to stop at. */
  values: number[];
}

/** One assumption of a harness, in the words of the comment that would state it. */
export interface Correction {
  kind: string;
  name: string;
  /** Empty takes the comment away, so that it is guessed again. */
  value: string;
}

export interface Guess extends Correction {
  label: string;
  reason: string;
  suggestions: string[];
  /** The source says it, so it is no guess. */
  stated: boolean;
  /** There is no sound guess, and nothing runs without it. */
  needed: boolean;
}

/** Its name is the one that places in it have. */
export interface HostProgram extends SourceFile {
  /** The learner's file, at whose end it is read. */
  follows: string;
  main_line: number;
}

/** What was done with a source that has no `main`. */
export interface Harness {
  function: string;
  /** Choose with the option `function`. */
  functions: Choice[];
  summary: string;
  /** Some case goes wrong, and that is run unless arguments choose another. */
  failed: boolean;
  /** Whether arguments have chosen another. */
  moved: boolean;
  sizes: HarnessSize[];
  /** These two give the case in view. */
  arguments: string[];
  schedule: number;
  guesses: Guess[];
  /** If it can run. */
  host?: HostProgram;
}

/** What `schedules` found. */
export interface Schedules {
  summary: string;
  /** One under which the program does something else. */
  schedule?: number;
}

/** What can be done in the profile view. */
export interface Profile {
  pinnable: boolean;
  enlargeable: boolean;
  /** Says which launch is. */
  pinned?: string;
}

/** What `enlarge` found. To take it up, load again with those of the last four that it has. */
export interface Enlarged {
  summary: string;
  changed: boolean;
  files: SourceFile[];
  args?: string[];
  defines?: string[];
  values?: Positions;
}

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
  /** If the view takes `steer`. At 1 it shows everything. */
  zoom?: number;
  /** The launch's sizes, for choosing a thread by its numbers. */
  grid?: number[];
  block?: number[];
  /** Whether the reader has selected something. A `select` that names nothing undoes that. */
  selected: boolean;
  /** Such as why the recording is incomplete. */
  notice?: string;
  /** That the launch drawn is a stand-in for a library's. */
  caveat?: string;
  /** After a lenient load: the options that did not fit this program, and were passed over. */
  option_errors?: string[];
  harness?: Harness;
  /** Whether `schedules` has anything to try. */
  schedulable: boolean;
  /** Only in answer to that. */
  schedules?: Schedules;
  profile?: Profile;
  /** Only in answer to `enlarge`. */
  enlarged?: Enlarged;
}

export type Channel = "out" | "error";

export interface Printed {
  channel: Channel;
  text: string;
}

/** With `progress`, call `advance` until a reply has `state` instead. */
export interface Work {
  progress?: Progress;
  state?: State;
  /** What the program has printed since the last reply. */
  output: Printed[];
}

export type AdvanceRequest = Action;

/** Ends the run or the replay here, and keeps what there is. */
export type StopRequest = Action;

export interface SetRequest extends Action {
  name: string;
  value: string;
}

export interface PickRequest extends Action {
  x: number;
  y: number;
}

/** The arrow keys, Enter and Escape. */
export type Move = "left" | "right" | "up" | "down" | "in" | "out";

export interface KeyRequest extends Action {
  key: Move;
}

export interface Point {
  x: number;
  y: number;
}

/** Zooms and pans a view whose state has a `zoom`. */
export interface SteerRequest extends Action {
  /** Of the zoom. */
  factor: number;
  /** Stays where it is. Without it, the selection does. */
  about?: Point;
  /** Of the picture, after that. */
  shift: Point;
}

export interface SelectRequest extends Action {
  selection: Selection;
}

/** Goes to the moment and the threads of the result's finding with this index. */
export interface FindingRequest extends Action {
  index: number;
}

/** Goes to the nearest moment at which that line runs, and stays put if there is none. */
export interface LineRequest extends Action {
  file: string;
  line: number;
}

export type Sign = 1 | -1;

/** The debugger. It may change the view, launch and selection. `notice` says when nothing was found. */
export interface SeekRequest extends Action {
  unit: StepUnit;
  direction: Sign;
  breakpoints?: Breakpoint[];
}

/** Runs a whole program again under other schedules. The picture stays. */
export type SchedulesRequest = Action;

/** Makes the checked run, where only a profile has been made. The picture stays. */
export type RunRequest = Action;

/** Keeps the profile's launch for later runs to be compared with, or lets it go. */
export interface PinRequest extends Action {
  pinned: boolean;
}

/** Looks for sizes at which the profile's launch is large enough. The picture stays. */
export type EnlargeRequest = Action;

export type ResultRequest = Record<never, never>;

/** A line of source, cut around the one character at which a message points. */
export interface Excerpt {
  before: string;
  /** Empty at the end of the line. */
  marked: string;
  after: string;
}

/** A message about one character of the source. */
export interface Annotation extends Place {
  /** In code points, from 1. */
  column: number;
  message: string;
  excerpt?: Excerpt;
}

export type Severity = "note" | "warning" | "error";

export interface Finding extends Annotation {
  kind: string;
  severity: Severity;
  /** In paragraphs. */
  advice: string[];
  related: Annotation[];
  /** Whether the call `finding` can show it. */
  pictured: boolean;
}

export interface WrittenFile {
  name: string;
  size: number;
}

/** Counters, ready to show beside their line. */
export interface LineNote extends Place {
  label: string;
  detail: string;
  /** Of the launch's estimated time, in a profile. */
  share?: number;
}

/** Only a profile has been made, so nothing was looked for and the output is not the program's. */
export interface Unchecked {
  verdict: string;
  reason: string;
}

export interface Result {
  /** As the command's exit status. */
  status: number;
  findings: Finding[];
  files: WrittenFile[];
  /** Of the launch in view. */
  lines: LineNote[];
  /** To show beside output that may hold simulated times. */
  time_note?: string;
  unchecked?: Unchecked;
}

/** What `warpwalk run --report` would write. */
export type ReportRequest = Record<never, never>;

export type Document = unknown;

/** Then read `shapes()` and `pixels()`. */
export interface FrameRequest extends At {
  /** Previews what a click there would select. */
  hover?: Point;
  variables?: boolean;
}

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

export interface Raster {
  width: number;
  height: number;
  /** The part that is drawn, in its own pixels. */
  shown: Box;
}

export interface Variable {
  name: string;
  type: string;
  value: string;
  changed: boolean;
}

export interface Variables {
  /** Such as "block (0, 1), thread (2, 3)", or "the host", which has no coordinates. */
  label: string;
  block?: number[];
  thread?: number[];
  values: Variable[];
}

/** Its shapes come apart from it, as floats, and so do its images' pixels, one image after another. */
export interface Frame {
  width: number;
  height: number;
  texts: string[];
  images: Raster[];
  description: string;
  lines: Place[];
  /** Whether the pointer is over something that a click would select. */
  pointing: boolean;
  /** Present when asked for, if a thread is followed or the debugger has stopped the host. */
  variables?: Variables;
}

/** The view, launch, settings, selection and time that would open this picture again. */
export type OptionsRequest = At;

export interface Bookmark {
  options: FigureOptions;
}

export type SvgRequest = At;

export interface Still {
  svg: string;
}

/** Then read `bytes()`: those of a file that the run wrote. */
export interface FileRequest {
  name: string;
}

export type Nothing = Record<never, never>;

/** A program as it is being typed. Questions about one leave the picture alone. */
export interface TypedProgram {
  files: SourceFile[];
  defines: string[];
}

export type CheckRequest = TypedProgram;

/** An error or a warning of the compiler's, under one line's columns. */
export interface Problem extends Place {
  column: number;
  /** Past the last, and perhaps past the end of the line. */
  end_column: number;
  severity: Severity;
  message: string;
  advice: string[];
}

export interface Problems {
  problems: Problem[];
}

export interface AtCaret extends TypedProgram {
  file: string;
  line: number;
  /** In code points, from 1. */
  column: number;
}

/** What the word that ends there could be. */
export type CompleteRequest = AtCaret;

export interface Lesson {
  summary: string;
  /** Within the site. */
  address: string;
}

export interface KnownName {
  text: string;
  /** Such as "variable" or "function". */
  kind: string;
  declarations: string[];
  /** The learner declared it. */
  own: boolean;
  /** Of a built-in. */
  lesson?: Lesson;
}

export interface KnownNames {
  names: KnownName[];
}

/** The name there, if it is known. */
export type DescribeRequest = AtCaret;

/** How nvcc builds a program. The picture is left alone. */
export interface BuildPlanRequest {
  files: SourceFile[];
  defines: string[];
  /** As in the options. */
  function?: string;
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
  /** With no `main`: the file to build, which has one added. */
  harnessed?: SourceFile;
}

/** Writes a harness's assumptions into the source, and gives the file that has changed. */
export interface CorrectRequest {
  files: SourceFile[];
  defines: string[];
  function: string;
  corrections: Correction[];
}

/** Starts to grade. Call `grading` until its reply has a grade; the picture is left alone. */
export interface GradeRequest {
  /** The starter as it is given, then its headers. */
  files: SourceFile[];
  /** The starter as the learner has changed it. */
  answer: string;
  exercise: Document;
}

export interface GradingRequest {
  milliseconds?: number;
}

export interface GradedCase {
  label: string;
  passed: boolean;
  message: string;
  advice: string;
}

export interface CaseOutput {
  label: string;
  text: string;
}

export interface Grade {
  passed: boolean;
  cases: GradedCase[];
  /** What of the learner's text was not graded; empty if all of it was. */
  notice: string;
  /** What the answer printed in one of the cases. */
  printed?: CaseOutput;
  /** Behind the failure. */
  finding?: Finding;
  /** The smallest failing case, as options for `load`, if a picture of it would be true. */
  failing?: FigureOptions;
}

export interface Grading {
  progress?: Progress;
  grade?: Grade;
}

export interface Calls {
  load: { request: LoadRequest; reply: Work };
  advance: { request: AdvanceRequest; reply: Work };
  stop: { request: StopRequest; reply: Work };
  set: { request: SetRequest; reply: Work };
  pick: { request: PickRequest; reply: Work };
  key: { request: KeyRequest; reply: Work };
  steer: { request: SteerRequest; reply: Work };
  select: { request: SelectRequest; reply: Work };
  finding: { request: FindingRequest; reply: Work };
  line: { request: LineRequest; reply: Work };
  seek: { request: SeekRequest; reply: Work };
  schedules: { request: SchedulesRequest; reply: Work };
  run: { request: RunRequest; reply: Work };
  pin: { request: PinRequest; reply: Work };
  enlarge: { request: EnlargeRequest; reply: Work };
  result: { request: ResultRequest; reply: Result };
  report: { request: ReportRequest; reply: Document };
  frame: { request: FrameRequest; reply: Frame };
  options: { request: OptionsRequest; reply: Bookmark };
  svg: { request: SvgRequest; reply: Still };
  file: { request: FileRequest; reply: Nothing };
  check: { request: CheckRequest; reply: Problems };
  complete: { request: CompleteRequest; reply: KnownNames };
  describe: { request: DescribeRequest; reply: KnownNames };
  build_plan: { request: BuildPlanRequest; reply: BuildPlan };
  correct: { request: CorrectRequest; reply: SourceFile };
  grade: { request: GradeRequest; reply: Nothing };
  grading: { request: GradingRequest; reply: Grading };
}
