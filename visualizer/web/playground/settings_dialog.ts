// The settings that few runs need: the draft's name, macros, standard input and the schedule.
import { isPython } from "../program/language.ts";
import { MAX_SCHEDULE, type Program, type Project } from "../program/program.ts";
import { defineWords, joinWords, parseDefines, splitWords } from "../program/words.ts";
import { msg } from "../text/msg.ts";
import { formRow, showDialog, submitButton, validateWith } from "../ui/dialog.ts";
import { h } from "../ui/dom.ts";

interface Handlers {
  apply: (settings: Pick<Program, "defines" | "input" | "schedule"> & { title: string }) => void;
  /** The dialog was closed on changes that were not saved. */
  abandon: (reopen: () => void) => void;
}

export function showSettingsDialog(root: HTMLElement, project: Project, handlers: Handlers): void {
  const { program } = project;
  const python = isPython(program.files);
  const title = h("input", { type: "text", value: project.title, required: true });
  const defines = h("input", {
    type: "text",
    value: joinWords(defineWords(program.defines)),
    placeholder: python ? "TILE=4" : "TILE=4 FIXED",
    spellcheck: "false",
  });
  const readDefines = (text: string): Record<string, string> => parseDefines(splitWords(text));
  validateWith(defines, readDefines);
  const input = h("textarea", { rows: 3, spellcheck: "false" }, program.input);
  const schedule = h("input", {
    type: "number",
    value: program.schedule,
    min: 0,
    max: MAX_SCHEDULE,
    required: true,
  });

  let unsaved = false;
  const oninput = (): void => {
    unsaved = true;
  };
  const onsubmit = (): void => {
    unsaved = false;
    handlers.apply({
      title: title.value,
      defines: readDefines(defines.value),
      input: input.value,
      schedule: schedule.valueAsNumber,
    });
  };
  const form = h(
    "form",
    { method: "dialog", oninput, onsubmit },
    formRow(msg("playground-draft-name"), title),
    python
      ? formRow(msg("playground-constants"), defines, msg("playground-constants-help"))
      : formRow(msg("playground-macros"), defines, msg("playground-macros-help")),
    formRow(msg("playground-input"), input),
    formRow(msg("playground-schedule"), schedule, msg("playground-schedule-help")),
    h("div", { class: "ww-actions" }, submitButton(msg("playground-save-and-run"))),
  );
  const show = (): void => {
    const dialog = showDialog(root, msg("playground-settings"), form);
    dialog.addEventListener("close", () => unsaved && handlers.abandon(show));
  };
  show();
}
