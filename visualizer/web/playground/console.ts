// The panel under the editor, with a tab each for output, findings, the debugger and any files.
import type { Debugger } from "../panels/debugger.ts";
import { FindingList, isProblem } from "../panels/findings.ts";
import { outputPanel } from "../panels/output.ts";
import type { Viewer } from "../picture/viewer.ts";
import type { Place, Result } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { h, setText } from "../ui/dom.ts";
import { Tabs } from "../ui/tabs.ts";
import { isWholeScript } from "./script_harness.ts";
import { isPicture, WrittenFiles } from "./written_files.ts";

type Tone = "clean" | "bad" | "unchecked";

const STOPPED = 130;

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
  readonly #written: WrittenFiles;
  readonly #verdict = h("span", { class: "ww-verdict", role: "status" });
  #outdated = false;
  #pictured = false;
  #said: { text: string; tone: Tone } = { text: "", tone: "clean" };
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
    this.#written = new WrittenFiles(player);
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
      files: this.#written.element,
    };
    const check = button(msg("pinning-check"), undefined, () => {
      this.#tabs.element.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
      player.send("run", {});
    });
    check.classList.add("ww-check");
    check.hidden = true;
    const bar = h("div", { class: "ww-pane-bar" }, this.#tabs.element, this.#verdict, check);
    this.element = h("div", { class: "ww-console" }, bar, ...Object.values(this.#panels));
    this.show("output");

    let fresh = false;
    player.on("start", () => {
      fresh = true;
      this.#written.files = [];
      check.hidden = true;
      this.#judge("", "clean");
    });
    player.on("failure", () => {
      if (!fresh) return;
      const stopped = msg("playground-outcome", { status: STOPPED });
      const verdict = player.stopped ? stopped : msg("playground-did-not-run");
      this.#judge(verdict, "bad");
      if (!player.python) return;
      // Of a script that is ended from outside, only the output is left.
      const unchecked = { verdict, reason: msg("playground-unfinished") };
      findings.show({ status: STOPPED, findings: [], files: [], lines: [], unchecked });
      this.#findings = 0;
      this.show("output");
    });
    player.on("result", (result) => {
      findings.show(result);
      // The checked run is news, even if a profile came before it.
      fresh ||= !check.hidden && !result.unchecked;
      if (fresh)
        this.#written.files = result.files.filter(
          (file) => !(player.python && isWholeScript(file)),
        );
      check.hidden = !result.unchecked;
      if (result.unchecked) this.#judge(result.unchecked.verdict, "unchecked");
      else this.#judge(outcome(result), result.status === 0 ? "clean" : "bad");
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
    const { count } = this.#written;
    if (count > 0) choices.push({ value: "files", label: msg("files-written", { count }) });
    if (name === "files") this.#written.reveal();
    this.#tabs.show(choices, name);
    this.#viewer.player.variables = name === "debugger";
  }

  /** Whether the program has changed, so that what the last run said may no longer hold. */
  set outdated(outdated: boolean) {
    this.#outdated = outdated;
    this.element.classList.toggle("ww-console-outdated", outdated);
    this.#judge(this.#said.text, this.#said.tone);
  }

  #judge(text: string, tone: Tone): void {
    this.#said = { text, tone };
    setText(this.#verdict, this.#outdated ? msg("playground-edited") : text);
    this.#verdict.dataset.tone = this.#outdated ? "outdated" : tone;
  }

  /** A run brings forward what it has to say, but interrupts debugging only if it did not compile. */
  #frontAfter({ findings, files }: Result): string {
    if (this.#front === "debugger" && !this.#viewer.player.rejected) return "debugger";
    if (findings.some(isProblem)) return "findings";
    // A picture is what its program is for, but the learner may have turned to the output since.
    // A script's pictures are in the output itself.
    const pictured = files.some(isPicture) && !this.#viewer.player.python;
    const firstPicture = pictured && !this.#pictured;
    this.#pictured = pictured;
    const stays = this.#front === "files" && this.#written.count > 0;
    return firstPicture || stays ? "files" : "output";
  }
}
