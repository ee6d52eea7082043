// What Check found, and whether it is still about the code in the editor.
import type { Listing } from "../figure/listing.ts";
import type { Grade, SourceFile } from "../protocol.ts";
import { button, icon } from "../ui/buttons.ts";
import { h, replace, withCode } from "../ui/dom.ts";
import { FailingCase } from "./failing_case.ts";

function caseList({ cases }: Grade): HTMLElement {
  const chips = cases.map((each) =>
    h(
      "li",
      { class: each.passed ? "ww-passed" : "ww-failed", title: each.message },
      icon(each.passed ? "check" : "close"),
      h("span", { class: "ww-unseen" }, each.passed ? "Passes: " : "Fails: "),
      each.label,
    ),
  );
  return h("ul", { class: "ww-cases" }, ...chips);
}

function printedText({ printed }: Grade): HTMLElement[] {
  if (!printed) return [];
  const attributes = { class: "ww-printed", tabindex: 0, role: "group", "aria-label": "Output" };
  return [
    h("p", {}, `Your answer printed, for ${printed.label}:`),
    h("div", attributes, printed.text),
  ];
}

const paragraphs = (...texts: string[]): HTMLElement[] =>
  texts.filter(Boolean).map((text) => h("p", {}, ...withCode(text)));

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
      replace(this.#report, heading("The code has changed. Check it again."));
      return;
    }
    const current = grade.passed
      ? "Solved. Every case passes."
      : "Not yet. The smallest case that fails is below.";
    replace(
      this.#report,
      heading(outdated ? "The code has changed since this result. Check it again." : current),
      caseList(grade),
      ...this.#reason(grade),
      ...paragraphs(grade.notice),
      ...printedText(grade),
    );
  }

  /** A picture lists its own findings. Without one, the finding is told here. */
  #reason({ cases, failing, finding }: Grade): HTMLElement[] {
    const failure = cases.find((each) => !each.passed);
    if (!failure) return [];
    const line = h("p", {}, h("b", {}, `${failure.label}: `), ...withCode(failure.message));
    const pictured = failing !== undefined && finding?.severity !== "note";
    if (!finding || pictured) return [line, ...paragraphs(failure.advice)];
    if (finding.file === this.#listing.files[0]?.name) {
      line.append(
        " ",
        button(`Line ${finding.line}`, undefined, () => this.#listing.goTo(finding)),
      );
    }
    return [line, ...paragraphs(finding.advice)];
  }
}
