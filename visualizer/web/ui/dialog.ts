// A modal dialog that leaves the page when it closes, and the parts of its forms.

import { msg } from "../text/msg.ts";
import { button } from "./buttons.ts";
import { h, messageOf } from "./dom.ts";

export function showDialog(parent: Element, title: string, ...content: Node[]): HTMLDialogElement {
  const close = button(msg("viewer-close"), "close", () => dialog.close(), "icon");
  // A stray click outside must not throw away what was typed into a form.
  const closedby = content.some((node) => node.nodeName === "FORM") ? "closerequest" : "any";
  const dialog: HTMLDialogElement = h(
    "dialog",
    { class: "ww-dialog", "aria-label": title, closedby, onclose: () => dialog.remove() },
    h("div", { class: "ww-dialog-head" }, h("b", {}, title), close),
    ...content,
  );
  // The theme takes single letters as shortcuts, and would act on the page behind.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  parent.appendChild(dialog).showModal();
  dialog.querySelector<HTMLElement>("input, textarea")?.focus();
  return dialog;
}

export function formRow(label: string, input: HTMLElement, help?: string): HTMLElement {
  return h(
    "label",
    { class: "ww-form-row" },
    h("b", {}, label),
    input,
    help && h("small", {}, help),
  );
}

/** Makes `input` invalid, with the reason, for as long as `parse` throws on its text. */
export function validateWith(input: HTMLInputElement, parse: (text: string) => unknown): void {
  input.addEventListener("input", () => {
    try {
      parse(input.value);
      input.setCustomValidity("");
    } catch (error) {
      input.setCustomValidity(messageOf(error));
    }
  });
}

export function submitButton(label: string): HTMLButtonElement {
  const submit = button(label, undefined, undefined, "primary");
  submit.type = "submit";
  return submit;
}
