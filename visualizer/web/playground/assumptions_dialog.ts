// The form that corrects a harness's guesses, and asks for what could not be guessed.
import type { Correction, Guess } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { showDialog, submitButton } from "../ui/dialog.ts";
import { h, messageOf, replace, withCode } from "../ui/dom.ts";

interface Handlers {
  /** If it rejects, the form comes back with the reason. */
  apply: (corrections: Correction[]) => Promise<void>;
  /** Absent while there is no host program. */
  showHost?: () => void;
  /** The dialog was closed on changes that were not saved. */
  abandon: (reopen: () => void) => void;
}

function row(guess: Guess, number: number): { element: HTMLElement; input: HTMLInputElement } {
  const { label, value, suggestions, stated, needed } = guess;
  const id = `ww-guess-${number}`;
  const input = h("input", {
    id,
    type: "text",
    value,
    required: needed && !stated,
    list: suggestions.length > 0 && `${id}-values`,
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    "aria-describedby": `${id}-reason`,
  });
  const reason = stated && !needed ? msg("harnessed-stated") : guess.reason;
  const options = suggestions.map((each) => h("option", { value: each }));
  const element = h(
    "div",
    { class: needed ? "ww-guess ww-guess-needed" : "ww-guess" },
    h("label", { for: id }, ...withCode(label)),
    input,
    options.length > 0 && h("datalist", { id: `${id}-values` }, ...options),
    h("small", { id: `${id}-reason` }, ...withCode(reason)),
  );
  return { element, input };
}

export function showAssumptionsDialog(root: HTMLElement, all: Guess[], handlers: Handlers): void {
  const guesses = all.toSorted((a, b) => Number(b.needed) - Number(a.needed));
  const rows = guesses.map((guess, number) => ({ guess, ...row(guess, number) }));
  const corrections = (): Correction[] =>
    rows.flatMap(({ guess: { kind, name, value }, input }) =>
      input.value.trim() === value ? [] : { kind, name, value: input.value.trim() },
    );
  const refusal = h("p", { class: "ww-failed", role: "alert", hidden: true });
  let saved = false;
  const onsubmit = (): void => {
    saved = true;
    handlers.apply(corrections()).catch((error: unknown) => {
      saved = false;
      replace(refusal, ...withCode(messageOf(error)));
      refusal.hidden = false;
      show();
    });
  };
  const { showHost } = handlers;
  const toHost = (): void => {
    form.closest("dialog")?.close();
    showHost?.();
  };
  const form = h(
    "form",
    { method: "dialog", class: "ww-guesses", onsubmit },
    h("p", {}, ...withCode(msg("harnessed-about"))),
    h("div", { class: "ww-guess-list" }, ...rows.map(({ element }) => element)),
    refusal,
    h(
      "div",
      { class: "ww-actions" },
      showHost && button(msg("harnessed-show-host"), undefined, toHost),
      submitButton(msg("playground-save-and-run")),
    ),
  );
  const show = (): void => {
    const dialog = showDialog(root, msg("harnessed-assumptions"), form);
    dialog.classList.add("ww-dialog-wide");
    dialog.addEventListener("close", () => {
      if (!saved && form.parentNode === dialog && corrections().length > 0) handlers.abandon(show);
    });
  };
  show();
}
