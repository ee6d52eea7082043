// One program and its picture, as the controls see them. The player feeds the session one command
// at a time, drives long work in slices, and asks for a frame whenever the last one is out of date.
import { isPython } from "../program/language.ts";
import type { FigureOptions, Point, Printed, Progress, Result, State, Work } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { messageOf } from "../ui/dom.ts";
import { Emitter } from "../ui/emitter.ts";
import { SessionLost } from "./engine.ts";
import type { Attachment, Interim, Op, Picture, Reply, Request } from "./messages.ts";
import { Session } from "./session.ts";

export type Phase = "still" | "running" | "ready" | "failed";
/** A program's files of data may still be on their way from storage. */
type Load = Omit<Request<"load">, "attachments"> & { attachments?: Promise<Attachment[]> };
type Command =
  | "set"
  | "pick"
  | "key"
  | "steer"
  | "select"
  | "finding"
  | "line"
  | "seek"
  | "schedules"
  | Profiling;
type Profiling = "run" | "pin" | "enlarge";

interface Events {
  phase: Phase;
  /** A run begins: its output and findings will replace the last one's. */
  start: undefined;
  progress: Progress;
  output: Printed[];
  result: Result;
  state: State;
  time: number;
  /** The reader has asked for another view, setting, selection or time. */
  steered: undefined;
  frame: Picture;
  /** A load was refused for its options. Its failure follows. */
  refused: undefined;
  failure: string;
}

interface Task {
  /** A later task with the same key replaces this one while it waits. */
  key?: string;
  /** The view that it goes to, which may not need the work that is under way. */
  view?: string;
  begin: () => Promise<Work>;
}

/** How long a run may go on once a newer one waits. A dragged slider still gets pictures. */
const GRACE_MS = 100;
/** A script can only be ended with its Python, which takes about this long to start again. */
const SCRIPT_GRACE_MS = 1000;
/** Work that outlasts its first slice gets longer ones: each costs a trip to the page. */
const LONG_SLICE_MS = 80;
const REJECTED = 2;

const inView = (program: Load, view: string): Load => ({
  ...program,
  options: { ...program.options, view },
  keep: false,
});

export class Player extends Emitter<Events> {
  phase: Phase = "still";
  state: State | undefined;
  /** Whether the source did not compile, or was refused. The last picture then stays. */
  rejected = false;

  readonly #session = new Session();
  #program: Load | undefined;
  #tasks: Task[] = [];
  #pumping = false;
  #pumped = Promise.resolve();
  #stale = false;
  #drawn = false;
  #stopping = false;
  /** Whether the worker is inside a script of ours, where no command can reach it. */
  #scripting = false;
  /** The views that need not wait for the work under way. */
  #unhindered: readonly string[] = [];
  #awake = Promise.resolve();
  #wake: (() => void) | undefined;

  #time = 0;
  #width = 720;
  #hover: Point | undefined;
  #variables = false;

  /** Whether the program that last ran is Python. */
  get python(): boolean {
    return this.#session.python;
  }

  /** Whether the last work was cut short by Stop. */
  get stopped(): boolean {
    return this.#stopping;
  }

  get time(): number {
    return this.#time;
  }

  set time(time: number) {
    this.#time = Math.min(Math.max(time, 0), this.state?.steps ?? 0);
    this.emit("steered", undefined);
    this.emit("time", this.#time);
    this.#redraw();
  }

  set width(width: number) {
    if (width === this.#width) return;
    this.#width = width;
    this.#redraw();
  }

  set hover(point: Point | undefined) {
    this.#hover = point;
    this.#redraw();
  }

  /** Whether frames bring the selected thread's variables. */
  set variables(wanted: boolean) {
    this.#variables = wanted;
    this.#redraw();
  }

  /** A sleeping player asks nothing of the worker, and goes on where it was when it wakes. */
  set asleep(asleep: boolean) {
    if (!asleep) {
      this.#wake?.();
      this.#wake = undefined;
    } else if (!this.#wake) {
      this.#awake = new Promise((resolve) => {
        this.#wake = resolve;
      });
    }
  }

  load(program: Load): void {
    this.#program = program;
    this.#tasks = [];
    this.#enqueue(this.#loadTask(program));
    // C++ need not wait for Python to arrive, either.
    if (this.#scripting || (this.#session.python && !isPython(program.files)))
      this.#session.insist(SCRIPT_GRACE_MS);
  }

  /** Runs the last program again, after a failure. */
  retry(): void {
    if (this.#program) this.load(this.#program);
  }

  send<C extends Command>(op: C, request: Omit<Request<C>, "time" | "width">, key?: string): void {
    if (!this.#program || this.rejected) return;
    const begin = (): Promise<Work> =>
      this.#call(op, { ...request, ...this.#at() } as Request<C>) as Promise<Work>;
    // A line is chosen by every click in the editor, which says nothing about the picture.
    if (op !== "line" && op !== "schedules") this.emit("steered", undefined);
    const { name, value } = request as Partial<Request<"set">>;
    const view = name === "view" ? value : undefined;
    if (view && this.#scripting && this.#unhindered.includes(view))
      this.load(inView(this.#program, view));
    else this.#enqueue({ key, view, begin });
  }

  stop(): void {
    if (this.phase !== "running") return;
    this.#stopping = true;
    this.#tasks = [];
    this.#session.insist();
  }

  /** Resolves once no run or search is under way. */
  async settled(): Promise<void> {
    if (this.phase === "running") await this.#pumped;
  }

  /** The options that would open the present picture again, if there is one. */
  async snapshot(): Promise<FigureOptions | undefined> {
    if (this.phase !== "ready" || this.rejected || this.#session.lost) return undefined;
    const at = { ...this.#at(), time: Math.round(this.#time) };
    return (await this.#session.call("options", at).catch(() => undefined))?.options;
  }

  /** The bytes of a file that the last run wrote. */
  async file(name: string): Promise<Uint8Array<ArrayBuffer>> {
    return (await this.#session.call("file", { name })).bytes;
  }

  #at(): { time: number; width: number } {
    return { time: this.#time, width: this.#width };
  }

  #loadTask(program: Load): Task {
    const begin = async (): Promise<Work> => {
      this.emit("start", undefined);
      // A new worker has no view to keep.
      const view = program.keep && this.#session.lost && this.state?.view;
      const wanted = view ? inView(program, view) : program;
      const request = { ...wanted, attachments: await program.attachments, lenient: true };
      const loading = this.#call("load", { ...request, width: this.#width });
      return loading.catch((error: unknown) => {
        if (error instanceof SessionLost) throw error;
        // The session still holds the program before, which must not answer for this one.
        this.rejected = true;
        this.emit("refused", undefined);
        throw error;
      });
    };
    return { key: "load", begin };
  }

  #enqueue(task: Task): void {
    this.#tasks = [...this.#tasks.filter(({ key }) => !key || key !== task.key), task];
    if (task.key === "load") this.#enter("running");
    this.#pump();
  }

  #redraw(): void {
    this.#stale = true;
    if (this.phase === "ready") this.#pump();
  }

  #enter(phase: Phase): void {
    if (phase === this.phase) return;
    this.phase = phase;
    this.emit("phase", phase);
  }

  #pump(): void {
    if (!this.#pumping) this.#pumped = this.#drain();
  }

  async #drain(): Promise<void> {
    this.#pumping = true;
    while (this.#tasks.length > 0 || this.#stale) {
      await this.#awake;
      try {
        await this.#turn();
      } catch (error) {
        this.#fail(error);
      }
    }
    this.#pumping = false;
  }

  async #turn(): Promise<void> {
    // Another picture on the page may have brought the worker down.
    if (this.#session.lost && this.#program && this.#tasks[0]?.key !== "load") {
      this.#tasks.unshift(this.#loadTask(this.#program));
    }
    const task = this.#tasks.shift();
    const finished = !task || (await this.#perform(task));
    this.#stale = false;
    if (finished && !(this.rejected && this.#drawn)) await this.#draw();
    if (!this.#superseded()) this.#enter("ready");
  }

  #superseded(): boolean {
    return this.#tasks.some(({ key }) => key === "load");
  }

  /** Returns false if a newer run took over. */
  async #perform(task: Task): Promise<boolean> {
    const deadline = performance.now() + GRACE_MS;
    this.#stopping = false;
    let work = await this.#watch(task.begin());
    while (!work.state) {
      if (this.#superseded() && performance.now() > deadline) return false;
      this.#enter("running");
      await this.#awake;
      const slice = this.#stopping
        ? this.#call("stop", {})
        : (this.#shortcut()?.begin() ?? this.#call("advance", { milliseconds: LONG_SLICE_MS }));
      work = await this.#watch(slice);
    }
    // The counters are those of the launch in view, which any command may change.
    const result = await this.#session.call("result", {});
    this.rejected = result.status === REJECTED;
    this.state = work.state;
    this.#time = work.state.time;
    this.emit("result", result);
    this.emit("state", work.state);
    this.emit("time", this.#time);
    return true;
  }

  /** Takes a waiting change of view that makes this work needless. */
  #shortcut(): Task | undefined {
    const task = this.#tasks.find(({ view }) => view && this.#unhindered.includes(view));
    this.#tasks = this.#tasks.filter((each) => each !== task);
    return task;
  }

  async #watch(slice: Promise<Work>): Promise<Work> {
    const work = await slice;
    this.#tell(work);
    return work;
  }

  #tell({ output = [], progress }: Interim): void {
    if (output.length > 0) this.emit("output", output);
    if (progress || !this.#scripting) this.#unhindered = progress?.views ?? [];
    if (progress) this.emit("progress", progress);
  }

  /** For a call that may run a script, which holds up the reply until it is over. */
  #call<O extends Op>(op: O, request: Request<O>): Promise<Reply<O>> {
    const hear = (interim: Interim): void => {
      if (interim.output && !this.#scripting) {
        this.#scripting = true;
        if (this.#stopping) this.#session.insist();
        else if (this.#superseded()) this.#session.insist(SCRIPT_GRACE_MS);
      }
      this.#enter("running");
      this.#tell(interim);
    };
    return this.#session.call(op, request, hear).finally(() => {
      this.#scripting = false;
    });
  }

  async #draw(): Promise<void> {
    const request = { ...this.#at(), hover: this.#hover, variables: this.#variables };
    this.emit("frame", await this.#session.call("frame", request));
    this.#drawn = true;
  }

  #fail(error: unknown): void {
    const lost = error instanceof SessionLost;
    const cause = messageOf(error);
    this.#tasks = this.#tasks.filter(({ key }) => key === "load");
    if (!this.#superseded()) this.#enter(lost || !this.state ? "failed" : "ready");
    if (!(lost && this.#superseded()))
      this.emit("failure", lost ? msg("viewer-lost", { cause }) : cause);
    // Last, since a listener may ask for a frame, which would run the program again.
    this.#stale = false;
  }
}
