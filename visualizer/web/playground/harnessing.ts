// What the learner can do with a harness. All of it changes the draft and nothing else: sizes are
// its arguments and corrections are comments in its source, so they are saved and shared with it.
import type { Player } from "../engine/player.ts";
import { Session } from "../engine/session.ts";
import type { Program } from "../program/program.ts";
import { defineWords } from "../program/words.ts";
import type { Correction, Harness } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { h, withCode } from "../ui/dom.ts";
import { showAssumptionsDialog } from "./assumptions_dialog.ts";
import { HarnessBar } from "./harness_bar.ts";
import type { Workspace } from "./workspace.ts";

export interface Rerun extends Partial<Pick<Program, "args" | "defines" | "schedule">> {
  /** Which of the file's functions to run from now on. */
  function?: string;
}

/** The playground, as far as its parts need it. */
export interface Owner {
  program: () => Program;
  rerun: (changes: Rerun) => void;
  /** Runs a program that has changed. Resolves to whether the last run is then of it. */
  catchUp: () => Promise<boolean>;
  /** Whether the program has changed since it ran. */
  outdated: () => boolean;
  offerUndo: (text: string, undo: () => void, label?: string) => void;
}

export class Harnessing {
  readonly #bar = new HarnessBar({
    resize: (sizes) => {
      const args = Array.from(sizes, ([name, value]) => `--${name}=${value}`);
      this.#owner.rerun({ args, function: this.current?.function });
    },
    chooseFunction: (name) => this.#owner.rerun({ args: [], function: name }),
    correct: () => void this.#askCorrections(),
  });
  readonly element = this.#bar.element;
  /** That of the last run, if it had one. */
  current: Harness | undefined;
  readonly #session = new Session();
  readonly #root: HTMLElement;
  readonly #workspace: Workspace;
  readonly #owner: Owner;

  constructor(root: HTMLElement, player: Player, workspace: Workspace, owner: Owner) {
    this.#root = root;
    this.#workspace = workspace;
    this.#owner = owner;
    const caption = h(
      "div",
      { class: "ww-notice" },
      h("span", {}, ...withCode(msg("harnessed-read-only"))),
      button(msg("harnessed-adopt"), "edit", () => void this.#adopt()),
      button(msg("viewer-close"), "close", () => workspace.closeWritten(), "icon"),
    );
    player.on("state", ({ harness }) => {
      this.current = harness;
      this.#bar.show(harness);
      workspace.offerWritten(harness?.host, caption);
    });
  }

  /** Whether these arguments only say where the sliders were left. */
  areSliders(args: string[]): boolean {
    const names = this.current?.sizes.map(({ name }) => `--${name}=`) ?? [];
    return args.length > 0 && args.every((each) => names.some((name) => each.startsWith(name)));
  }

  async #askCorrections(): Promise<void> {
    if (!(await this.#owner.catchUp()) || !this.current) return;
    const { guesses, host, function: name } = this.current;
    showAssumptionsDialog(this.#root, guesses, {
      apply: (corrections) => this.#correct(name, corrections),
      showHost: host && (() => this.#workspace.goTo({ file: host.name, line: host.main_line })),
      abandon: (reopen) =>
        this.#owner.offerUndo(msg("harnessed-not-saved"), reopen, msg("playground-reopen")),
    });
  }

  async #correct(name: string, corrections: Correction[]): Promise<void> {
    if (corrections.length === 0) return;
    const program = this.#owner.program();
    const { files } = program;
    const request = { files, defines: defineWords(program.defines), function: name, corrections };
    const changed = await this.#session.call("correct", request);
    // An edit gives the program new files, and must not be overwritten.
    if (this.#owner.program().files !== files) throw new Error(msg("harnessed-not-saved"));
    this.#workspace.replaceText(changed);
    this.#owner.rerun({ args: [], function: name });
    // So that Ctrl+Z takes the comment back. The dialog first returns the focus to its button.
    setTimeout(() => this.#workspace.focus());
  }

  /** The host program becomes the learner's own `main`, run at the sizes that are in view. */
  async #adopt(): Promise<void> {
    if (!(await this.#owner.catchUp()) || !this.current?.host) return;
    const { host, arguments: args, schedule } = this.current;
    const before = structuredClone(this.#owner.program());
    const bare = before.files.find(({ name }) => name === host.follows);
    if (!bare) return;
    const whole = { name: bare.name, text: `${bare.text.trimEnd()}\n${host.text}` };
    this.#workspace.replaceText(whole);
    this.#workspace.goTo({
      file: whole.name,
      line: bare.text.trimEnd().split("\n").length + host.main_line,
    });
    this.#owner.rerun({ args, schedule });
    this.#owner.offerUndo(msg("harnessed-adopted", { file: whole.name }), () => {
      this.#workspace.replaceText(bare);
      this.#owner.rerun({ args: before.args, schedule: before.schedule });
    });
  }
}
