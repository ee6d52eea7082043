// Above the picture of a file with no `main`: a line on its harness, and a slider for each size.
import type { Choice, Harness, HarnessSize } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { button, relabel } from "../ui/buttons.ts";
import { h, replace, withCode } from "../ui/dom.ts";
import { type Field, menu, sliderField } from "../ui/field.ts";

interface Actions {
  /** With no sizes, the trials choose them again. */
  resize: (sizes: Map<string, number>) => void;
  chooseFunction: (name: string) => void;
  correct: () => void;
}

export class HarnessBar {
  readonly element: HTMLElement;
  readonly #actions: Actions;
  readonly #summary = h("span", { role: "status" });
  readonly #reset: HTMLButtonElement;
  readonly #correct: HTMLButtonElement;
  readonly #fields = h("div", { class: "ww-fields" });
  #sliders = new Map<string, Field & { stops: number[] }>();
  #menu: (Field & { choices: string }) | undefined;
  #sizes = new Map<string, number>();
  #said = "";

  constructor(actions: Actions) {
    this.#actions = actions;
    this.#correct = button(msg("harnessed-assumptions"), undefined, actions.correct);
    this.#reset = button(msg("harnessed-reset"), undefined, () => {
      this.#correct.focus(); // This one is about to go.
      actions.resize(new Map());
    });
    const line = h("div", { class: "ww-harness-line" }, this.#summary, this.#reset, this.#correct);
    const group = { role: "group", "aria-label": msg("harnessed-name") };
    this.element = h("div", { class: "ww-harness", hidden: true, ...group }, line, this.#fields);
  }

  show(harness: Harness | undefined): void {
    this.element.hidden = !harness;
    if (!harness) return;
    const { summary, failed, moved, sizes, guesses } = harness;
    if (summary !== this.#said) replace(this.#summary, ...withCode(summary));
    this.#said = summary;
    this.#reset.hidden = !moved;
    relabel(this.#reset, failed ? msg("harnessed-show-failure") : msg("harnessed-reset"));
    const lacks = guesses.some(({ needed }) => needed);
    this.#correct.hidden = guesses.length === 0;
    this.#correct.classList.toggle("ww-button-primary", lacks);
    relabel(this.#correct, lacks ? msg("harnessed-fill-in") : msg("harnessed-assumptions"));

    this.#sizes = new Map(sizes.map(({ name, value }) => [name, value]));
    this.#sliders = new Map(sizes.map((size) => [size.name, this.#sliderFor(size)]));
    const chooser = this.#menuFor(harness.functions, harness.function);
    const wanted = [...chooser, ...this.#sliders.values()].map(({ element }) => element);
    // A field that stays in the page keeps the focus, and the pointer that drags it.
    for (const old of [...this.#fields.children])
      if (!wanted.some((each) => each === old)) old.remove();
    wanted.forEach((field, at) => {
      if (!field.parentNode) this.#fields.insertBefore(field, this.#fields.children[at] ?? null);
    });
  }

  #menuFor(functions: Choice[], chosen: string): Field[] {
    if (functions.length < 2) return [];
    const choices = JSON.stringify(functions);
    if (this.#menu?.choices !== choices) {
      const field = menu(msg("harnessed-function"), functions, this.#actions.chooseFunction);
      this.#menu = { ...field, choices };
    }
    this.#menu.show(chosen);
    return [this.#menu];
  }

  #sliderFor({ name, value, values }: HarnessSize): Field & { stops: number[] } {
    const old = this.#sliders.get(name);
    // A size that was typed is a stop of its own, which must not vanish in the middle of a drag.
    if (
      old &&
      old.stops.length <= values.length + 1 &&
      values.every((stop) => old.stops.includes(stop))
    ) {
      old.show(String(value));
      return old;
    }
    const move = (to: number | string): void =>
      this.#actions.resize(new Map(this.#sizes.set(name, Number(to))));
    return { ...sliderField({ name, value, values }, move), stops: values };
  }
}
