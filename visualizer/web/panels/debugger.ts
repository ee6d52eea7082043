// The debugger: stepping in both directions, the variables of the host or any thread, and
// breakpoints.
import type { Viewer } from "../picture/viewer.ts";
import { baseName } from "../program/program.ts";
import type { Breakpoint, StepUnit, Variables } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { h, replace } from "../ui/dom.ts";
import { threadChooser } from "./thread_chooser.ts";

/** Whoever keeps the breakpoints. A condition of undefined removes one. */
export interface BreakpointStore {
  list: () => Breakpoint[];
  set: (breakpoint: Breakpoint) => void;
  /** The file that a breakpoint goes into if it names none. */
  readonly current?: string;
}

const UNITS: StepUnit[] = ["line", "warp", "barrier", "breakpoint"];

const placeOf = ({ file, line }: Breakpoint): string => `${file}:${line}`;

export class Debugger {
  readonly element: HTMLElement;
  readonly #viewer: Viewer;
  readonly #store: BreakpointStore;
  readonly #prepare: () => Promise<boolean>;
  readonly #values = h("dl", { class: "ww-variables" });
  readonly #breakpoints = h("div", { class: "ww-breakpoints" });
  #places = "";
  #shown = "";

  /** `prepare` comes before each step, and resolves to whether the run is fit to step through. */
  constructor(viewer: Viewer, store: BreakpointStore, prepare = async () => true) {
    this.#viewer = viewer;
    this.#store = store;
    this.#prepare = prepare;
    const hint = h("p", { class: "ww-empty", hidden: true }, msg("viewer-debugger-hint"));
    this.element = h(
      "div",
      { class: "ww-panel ww-debugger-panel" },
      h("div", { class: "ww-steppers" }, ...UNITS.map((unit) => this.#stepper(unit))),
      h("div", { class: "ww-debugger-columns" }, threadChooser(viewer), this.#breakpointForm()),
      this.#values,
      this.#breakpoints,
      hint,
    );
    viewer.player.on("frame", ({ variables }) => {
      hint.hidden = Boolean(variables ?? viewer.player.state?.debuggable);
      this.#showVariables(variables);
    });
    viewer.player.on("state", () => viewer.player.rejected && this.#showVariables(undefined));
    this.showBreakpoints();
  }

  showBreakpoints(): void {
    const all = this.#store.list();
    const places = all.map(placeOf).join();
    // Typing a condition changes the store too, and must not lose its own input.
    if (places === this.#places && this.#breakpoints.querySelector("input:focus")) return;
    this.#places = places;
    const severalFiles = new Set(all.map(({ file }) => file)).size > 1;
    replace(this.#breakpoints, ...all.map((each) => this.#breakpointRow(each, severalFiles)));
  }

  #stepper(unit: StepUnit): HTMLElement {
    const { player, playback } = this.#viewer;
    const seek = (direction: 1 | -1) => async (): Promise<void> => {
      playback.pause();
      if (!(await this.#prepare())) return;
      player.send("seek", { unit, direction, breakpoints: this.#store.list() });
    };
    const stepper = h(
      "fieldset",
      { class: "ww-stepper", disabled: true },
      button(msg("viewer-previous", { unit }), "back", seek(-1), "icon"),
      h("span", { "aria-hidden": "true" }, msg("viewer-unit", { unit })),
      button(msg("viewer-next", { unit }), "forward", seek(1), "icon"),
    );
    player.on("state", ({ units }) => {
      stepper.disabled = !units.includes(unit);
    });
    return stepper;
  }

  #showVariables(variables: Variables | undefined): void {
    const summary = JSON.stringify(variables?.values ?? []);
    if (summary === this.#shown) return;
    this.#shown = summary;
    const rows = (variables?.values ?? []).map(({ name, type, value, changed }) =>
      h(
        "div",
        { class: changed && "ww-changed" },
        h("dt", { title: type }, name),
        h("dd", {}, value),
      ),
    );
    replace(this.#values, ...rows);
  }

  #breakpointRow({ file, line, condition }: Breakpoint, withFile: boolean): HTMLElement {
    const input = h("input", {
      type: "text",
      value: condition,
      placeholder: msg("viewer-always"),
      spellcheck: "false",
      "aria-label": msg("viewer-condition", { line }),
      oninput: () => this.#store.set({ file, line, condition: input.value }),
    });
    const remove = (): void => {
      this.#store.set({ file, line });
      this.showBreakpoints();
    };
    const label =
      withFile && file
        ? msg("viewer-place-if", { place: `${baseName(file)}:${line}` })
        : msg("viewer-line-if", { line });
    return h(
      "div",
      { class: "ww-row" },
      h("span", { class: "ww-breakpoint" }),
      h("span", { title: file }, label),
      input,
      button(msg("viewer-remove-breakpoint", { line }), "close", remove, "icon"),
    );
  }

  #breakpointForm(): HTMLElement {
    const input = h("input", { type: "number", min: 1, required: true });
    input.addEventListener("input", () => input.setCustomValidity(""));
    const add = button(msg("viewer-add"), "plus", undefined);
    add.type = "submit";
    const onsubmit = (event: Event): void => {
      event.preventDefault();
      const { current } = this.#store;
      const line = input.valueAsNumber;
      const row = (): number =>
        this.#store
          .list()
          .findIndex((each) => each.line === line && (!current || each.file === current));
      if (row() < 0) this.#store.set({ line, condition: "" });
      this.showBreakpoints();
      if (row() < 0) {
        input.setCustomValidity(msg("viewer-no-line", { line }));
        input.reportValidity();
        return;
      }
      input.form?.reset();
      this.#breakpoints.children[row()]?.scrollIntoView({ block: "nearest" });
    };
    return h(
      "form",
      { class: "ww-row", onsubmit },
      h("label", {}, msg("viewer-break-at"), input),
      add,
    );
  }
}
