// What Check found, and whether it is still about the code in the editor.
import type { Listing } from "../figure/listing.ts";
import type { Grade, GradedCase, SourceFile } from "../protocol.ts";
import { aroundSlot, msg, SLOT } from "../text/msg.ts";
import { button, icon } from "../ui/buttons.ts";
import { h, inBold, paragraphs, replace } from "../ui/dom.ts";
import { FailingCase } from "./failing_case.ts";

/** The eye gets an icon for what a screen reader hears in words. */
function caseChip({ label, passed, message }: GradedCase): HTMLElement {
  const said = msg(passed ? "exercise-case-passes" : "exercise-case-fails", { case: SLOT });
  const [before, after] = aroundSlot(said).map(
    (words) => words && h("span", { class: "ww-unseen" }, words),
  );
  const attributes = { class: passed ? "ww-passed" : "ww-failed", title: message };
  return h("li", attributes, icon(passed ? "check" : "close"), before, label, after);
}

function printedText({ printed }: Grade): HTMLElement[] {
  if (!printed) return [];
  const attributes = {
    class: "ww-printed",
    tabindex: 0,
    role: "group",
    "aria-label": msg("viewer-output"),
  };
  return [
    h("p", {}, msg("exercise-printed", { case: printed.label })),
    h("div", attributes, printed.text),
  ];
}

export class Verdict {
  readonly #report = h("div", { class: "ww-grade", role: "status" });
  readonly #listing: Listing;
  readonly #title: string;
  #failing: FailingCase | undefined;
  #shown: { grade: Grade; text: string; outdated?: boolean } | undefined;

  constructor(listing: Listing, title: string) {
    this.#listing = listing;
    this.#title = title;
    listing.on("change", () => this.#render());
  }

  get element(): HTMLElement {
    return this.#report;
  }

  /** `text` is the answer that was graded, and `files` the program that it makes. */
  show(grade: Grade, text: string, files: SourceFile[]): void {
    this.#shown = { grade, text };
    this.#render();
    this.#listing.unlink();
    // The picture lights lines of the editor, which must be those of the text that it ran.
    if (!grade.failing || this.#shown.outdated) {
      this.#failing?.hide();
      return;
    }
    this.#failing ??= new FailingCase(this.#listing);
    this.#report.after(this.#failing.element);
    this.#failing.show({ title: this.#title, files, options: grade.failing });
  }

  clear(): void {
    this.#shown = undefined;
    this.#failing?.hide();
    replace(this.#report);
  }

  /** A failure stays in view while it is being mended. A pass says nothing about other code. */
  #render(): void {
    if (!this.#shown) return;
    const { grade, text } = this.#shown;
    const outdated = text !== this.#listing.text;
    if (outdated === this.#shown.outdated) return;
    this.#shown.outdated = outdated;
    this.#report.classList.toggle("ww-grade-outdated", outdated);
    if (this.#failing) this.#failing.outdated = outdated;

    const heading = (words: string): HTMLElement =>
      h("p", { class: grade.passed ? "ww-passed" : "ww-failed" }, h("b", {}, words));
    if (outdated && grade.passed) {
      replace(this.#report, heading(msg("exercise-pass-outdated")));
      return;
    }
    const current = grade.passed ? msg("exercise-solved") : msg("exercise-not-yet");
    replace(
      this.#report,
      heading(outdated ? msg("exercise-failure-outdated") : current),
      h("ul", { class: "ww-cases" }, ...grade.cases.map(caseChip)),
      ...this.#reason(grade),
      ...paragraphs(grade.notice),
      ...printedText(grade),
    );
  }

  /** A picture lists its own findings. Without one, the finding is told here. */
  #reason({ cases, failing, finding }: Grade): HTMLElement[] {
    const failure = cases.find((each) => !each.passed);
    if (!failure) return [];
    const reason = msg("exercise-reason", { case: SLOT, reason: failure.message });
    const line = h("p", {}, ...inBold(failure.label, reason));
    const pictured = failing !== undefined && finding?.severity !== "note";
    if (!finding || pictured) return [line, ...paragraphs(failure.advice)];
    if (finding.file === this.#listing.files[0]?.name) {
      line.append(
        " ",
        button(msg("exercise-line", { line: finding.line }), undefined, () =>
          this.#listing.goTo(finding),
        ),
      );
    }
    return [line, ...paragraphs(...finding.advice)];
  }
}
