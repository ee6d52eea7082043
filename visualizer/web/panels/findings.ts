// A run's findings, each with its source, its advice, and a way to its line and its moment.
import type { Viewer } from "../picture/viewer.ts";
import { baseName } from "../program/program.ts";
import type { Annotation, Finding, Place, Result } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { h, paragraphs, replace, withCode } from "../ui/dom.ts";

export const isProblem = (finding: Finding): boolean => finding.severity !== "note";

/** The style sheet hangs the caret on the marked character, so no font can part the two. */
function quotedLine({ excerpt }: Annotation): HTMLElement | undefined {
  if (!excerpt) return undefined;
  const { before, marked, after } = excerpt;
  const caret = h("span", { class: "ww-caret" }, marked || " ");
  return h("div", { class: "ww-excerpt", tabindex: 0 }, before, caret, after);
}

function relatedPlace(related: Annotation): (HTMLElement | undefined)[] {
  const { file, line, column, message } = related;
  return [h("p", {}, `${file}:${line}:${column}: `, ...withCode(message)), quotedLine(related)];
}

export class FindingList {
  readonly element = h("ul", {
    class: "ww-findings",
    "aria-label": msg("viewer-findings"),
    "data-empty": msg("viewer-no-findings"),
  });
  readonly #viewer: Viewer;
  readonly #goTo: (place: Place) => void;
  #shown = "";

  constructor(viewer: Viewer, goTo: (place: Place) => void) {
    this.#viewer = viewer;
    this.#goTo = goTo;
  }

  /** An unchanged list is left alone, so that it keeps the focus. */
  show({ findings, unchecked }: Result, wanted: (finding: Finding) => boolean = () => true): void {
    this.element.dataset.empty = unchecked?.reason ?? msg("viewer-no-findings");
    const rows = [...findings.entries()].filter(([, finding]) => wanted(finding));
    const summary = JSON.stringify(rows);
    if (summary === this.#shown) return;
    this.#shown = summary;
    replace(this.element, ...rows.map(([index, finding]) => this.#item(finding, index)));
  }

  #item(finding: Finding, index: number): HTMLElement {
    const { file, line, severity, pictured } = finding;
    const heading = h(
      "div",
      { class: "ww-finding-head" },
      h("b", {}, msg("viewer-severity", { severity })),
      h("span", {}, ...withCode(finding.message)),
      line > 0 && button(`${baseName(file)}:${line}`, undefined, () => this.#goTo(finding)),
      pictured && button(msg("viewer-show-me"), "play", () => this.#viewer.showFinding(index)),
    );
    return h(
      "li",
      { class: `ww-finding ww-finding-${severity}`, "data-kind": finding.kind },
      heading,
      quotedLine(finding),
      ...paragraphs(...finding.advice),
      ...finding.related.flatMap(relatedPlace),
    );
  }
}
