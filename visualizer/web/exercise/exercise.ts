// <warpwalk-exercise>: an editor, Check, the grade of each case, and hints one at a time.
import exerciseWords from "../../../messages/en/exercise.ftl";
import figureWords from "../../../messages/en/figure.ftl";
import storeWords from "../../../messages/en/store.ftl";
import { Keeper } from "../figure/keeper.ts";
import { languageSwitch } from "../figure/language_switch.ts";
import { Listing } from "../figure/listing.ts";
import { ProgressBar } from "../picture/status.ts";
import type { SourceFile } from "../protocol.ts";
import type { Answer } from "../store/progress.ts";
import { askToKeepStorage } from "../store/storage.ts";
import { msg } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { find, h, messageOf, readSpec } from "../ui/dom.ts";
import { Notices } from "../ui/notices.ts";
import { watchVisibility } from "../ui/visibility.ts";
import { Grader } from "./grader.ts";
import { progress } from "./record.ts";
import { Verdict } from "./verdict.ts";

interface ExerciseSpec {
  id: string;
  title: string;
  files: SourceFile[];
  /** The part of the first file that the learner writes. */
  part: string;
  /** How to grade, which only the visualizer reads. */
  exercise: unknown;
}

export class Exercise {
  static readonly catalogues = [exerciseWords, figureWords, storeWords];
  readonly #root: HTMLElement;
  readonly #spec: ExerciseSpec;
  readonly #listing: Listing;
  readonly #grader = new Grader();
  readonly #notices = new Notices();
  readonly #verdict: Verdict;
  readonly #progress = new ProgressBar(() => {
    this.#grader.stop();
    this.#settle("ready");
  });
  readonly #restore = button(
    msg("exercise-my-solution"),
    undefined,
    () => void this.#restorePassed(),
  );
  #keeper: Keeper | undefined;
  /** The text that passed on this page, which storage may have refused. */
  #passed: string | undefined;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#spec = readSpec(root);
    const code = find(root, ":scope > .ww-code");
    this.#listing = new Listing(code, this.#spec.files, this.#spec.part);
    this.#listing.on("run", () => void this.#check());
    this.#verdict = new Verdict(this.#listing, this.#spec.title);
    const reset = button(msg("viewer-reset"), "reset", () =>
      this.#keeper?.reset(msg("exercise-starter-back")),
    );
    const check = button(msg("exercise-check"), "check", () => void this.#check(), "primary");
    const name = h("span", {}, msg("exercise-your-answer"));
    code.prepend(h("div", { class: "ww-code-bar" }, name, this.#restore, reset, check));
    code.after(this.#notices.element, this.#progress.element, this.#verdict.element);
    root.prepend(languageSwitch(root) ?? "");

    this.#showStanding();
    this.#offerHints(progress.answer(this.#spec.id).hints);
    watchVisibility(root, (visible) => visible && void this.#openEditor());
  }

  async #openEditor(): Promise<void> {
    const { id } = this.#spec;
    const read = (): string | undefined => progress.answer(id).text ?? undefined;
    const write = (text: string): string | undefined =>
      progress.saveAnswer(id, { text: text === this.#listing.original ? null : text });
    try {
      await this.#listing.edit(read);
      if (this.#keeper) return;
      this.#keeper = new Keeper(this.#listing, { read, write }, this.#notices);
      this.#listing.on("change", () => this.#showStanding());
      this.#offerReplaced();
      this.#offerOthers();
    } catch {
      this.#notices.say("editor", "problem", msg("figure-no-editor"));
    }
  }

  /** An exercise stays solved, but only the text that passed is shown as its solution. */
  #showStanding(): void {
    const { solved, passed, text } = progress.answer(this.#spec.id);
    const current = this.#keeper ? this.#listing.text : text;
    const passes = current === (this.#passed ?? passed);
    const everPassed = solved || this.#passed !== undefined;
    const standing = passes ? "passing" : everPassed ? "solved" : "open";
    this.#root.classList.toggle("ww-solved", everPassed);
    this.#root.classList.toggle("ww-passing", passes);
    find(this.#root, ".ww-task").dataset.label = msg("exercise-standing", { standing });
    this.#restore.hidden = passes || (this.#passed ?? passed) === undefined;
  }

  async #restorePassed(): Promise<void> {
    await this.#openEditor();
    const passed = this.#passed ?? progress.answer(this.#spec.id).passed;
    if (passed !== undefined) this.#swapIn(passed, msg("exercise-passed-back"));
  }

  #offerReplaced(): void {
    const { replaced } = progress.answer(this.#spec.id);
    if (replaced === undefined || replaced === this.#listing.text) return;
    const run = (): void => {
      this.#swapIn(replaced, msg("exercise-yours-back"));
      this.#save({ replaced: undefined });
    };
    const back = { label: msg("figure-bring-mine-back"), run };
    this.#notices.say("import", "info", msg("exercise-replaced"), back);
  }

  /** The texts take turns in the editor, so looking at one loses none. */
  #offerOthers(): void {
    const waiting = (): string[] =>
      (progress.answer(this.#spec.id).others ?? []).filter((each) => each !== this.#listing.text);
    const count = waiting().length;
    if (count === 0) return;
    const run = (): void => {
      const [next, ...rest] = waiting();
      if (next === undefined) return;
      const { text, original } = this.#listing;
      this.#save({ others: text === original ? rest : [...rest, text] });
      this.#listing.replace(next);
      this.#offerOthers();
    };
    const message = msg("exercise-other-versions", { count });
    this.#notices.say("others", "info", message, { label: msg("exercise-switch-version"), run });
  }

  #swapIn(text: string, message: string): void {
    const before = this.#listing.text;
    this.#listing.replace(text);
    const undo = { label: msg("viewer-undo"), run: () => this.#listing.replace(before) };
    this.#notices.say("reset", "info", message, undo);
  }

  /** The style sheet shows each hint, and at last the solution, once the one before was seen. */
  #offerHints(seen: number): void {
    this.#root.querySelectorAll(":scope > .ww-hint").forEach((hint, at) => {
      hint.classList.toggle("ww-seen", at < seen);
      hint.addEventListener("toggle", () => {
        hint.classList.add("ww-seen");
        this.#save({ hints: this.#root.querySelectorAll(".ww-seen").length });
      });
    });
  }

  #save(change: Partial<Answer>): void {
    const failure = progress.saveAnswer(this.#spec.id, change);
    if (!failure) return;
    this.#notices.say("storage", "problem", msg("exercise-not-saved", { cause: failure }));
  }

  async #check(): Promise<void> {
    await this.#openEditor();
    const { files, text } = this.#listing;
    const request = {
      files: this.#spec.files,
      answer: files[0]?.text ?? "",
      exercise: this.#spec.exercise,
    };
    this.#root.dataset.state = "running";
    this.#notices.clear("check");
    this.#verdict.clear();
    this.#progress.show({ phrase: msg("exercise-checking") });
    try {
      const show = this.#progress.show.bind(this.#progress);
      const grade = await this.#grader.grade(request, show);
      if (!grade) return;
      this.#verdict.show(grade, text, files);
      if (grade.passed) this.#recordPass(text);
      this.#settle("ready");
    } catch (error) {
      this.#notices.say(
        "check",
        "problem",
        msg("exercise-not-checked", { cause: messageOf(error) }),
      );
      this.#settle("failed");
    }
  }

  #recordPass(text: string): void {
    this.#passed = text;
    this.#save({ solved: true, passed: text, replaced: undefined, others: undefined });
    askToKeepStorage();
    this.#notices.clear("import");
    this.#notices.clear("others");
    this.#showStanding();
  }

  #settle(state: "ready" | "failed"): void {
    this.#root.dataset.state = state;
    this.#progress.hide();
  }
}
