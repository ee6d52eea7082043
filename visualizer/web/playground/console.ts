// The panel under the editor, with a tab each for output, findings and the debugger.
import type { Debugger } from "../panels/debugger.ts";
import { FindingList, isProblem } from "../panels/findings.ts";
import { outputPanel } from "../panels/output.ts";
import type { Viewer } from "../picture/viewer.ts";
import type { Place, Result } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { h, setText } from "../ui/dom.ts";
import { Tabs } from "../ui/tabs.ts";

function outcome({ status, findings }: Result): string {
  if (findings.some(({ kind }) => kind === "missing-hint")) return msg("playground-did-not-run");
  const count = findings.filter(isProblem).length;
  return status === 1 && count > 0
    ? msg("playground-problems", { count })
    : msg("playground-outcome", { status });
}

export class Console {
  readonly element: HTMLElement;
  readonly #viewer: Viewer;
  readonly #tabs = new Tabs(msg("playground-panels"), (name) => this.show(name));
  readonly #panels: Record<string, HTMLElement>;
  readonly #verdict = h("span", { class: "ww-verdict", role: "status" });
  #outdated = false;
  #said: { text: string; tone: "clean" | "bad" } = { text: "", tone: "clean" };
  #front = "output";
  #findings = 0;

  constructor(
    viewer: Viewer,
    stepping: Debugger,
    goTo: (place: Place) => void,
    belowFindings: HTMLElement,
  ) {
    const { player } = viewer;
    this.#viewer = viewer;
    const findings = new FindingList(viewer, goTo);
    this.#panels = {
      output: outputPanel(player),
      findings: h(
        "div",
        { class: "ww-panel", tabindex: 0, role: "group", "aria-label": msg("viewer-findings") },
        findings.element,
        belowFindings,
      ),
      debugger: stepping.element,
    };
    const bar = h("div", { class: "ww-pane-bar" }, this.#tabs.element, this.#verdict);
    this.element = h("div", { class: "ww-console" }, bar, ...Object.values(this.#panels));
    this.show("output");

    let fresh = false;
    player.on("start", () => {
      fresh = true;
      this.#judge("", "clean");
    });
    player.on("failure", () => fresh && this.#judge(msg("playground-did-not-run"), "bad"));
    player.on("result", (result) => {
      findings.show(result);
      this.#judge(outcome(result), result.status === 0 ? "clean" : "bad");
      this.#findings = result.findings.length;
      this.show(fresh ? this.#frontAfter(result) : this.#front);
      fresh = false;
    });
  }

  show(name: string): void {
    this.#front = name;
    for (const [key, panel] of Object.entries(this.#panels)) panel.hidden = key !== name;
    const choices = [
      { value: "output", label: msg("viewer-output") },
      {
        value: "findings",
        label: this.#findings
          ? msg("playground-findings", { count: this.#findings })
          : msg("viewer-findings"),
      },
      { value: "debugger", label: msg("playground-debugger") },
    ];
    this.#tabs.show(choices, name);
    this.#viewer.player.variables = name === "debugger";
  }

  /** Whether the program has changed, so that what the last run said may no longer hold. */
  set outdated(outdated: boolean) {
    this.#outdated = outdated;
    this.element.classList.toggle("ww-console-outdated", outdated);
    this.#judge(this.#said.text, this.#said.tone);
  }

  #judge(text: string, tone: "clean" | "bad"): void {
    this.#said = { text, tone };
    setText(this.#verdict, this.#outdated ? msg("playground-edited") : text);
    this.#verdict.dataset.tone = this.#outdated ? "outdated" : tone;
  }

  /** A run brings forward what it has to say, but interrupts debugging only if it did not compile. */
  #frontAfter({ findings }: Result): string {
    if (this.#front === "debugger" && !this.#viewer.player.rejected) return "debugger";
    return findings.some(isProblem) ? "findings" : "output";
  }
}
