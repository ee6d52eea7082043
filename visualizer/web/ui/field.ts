// A labelled slider or menu, built from a description.
import type { Control, Slider } from "../protocol.ts";
import { h } from "./dom.ts";

export interface Field {
  element: HTMLElement;
  /** Shows a value that was set elsewhere. */
  show: (value: string) => void;
}

type Change = (value: string) => void;

/** The name is given twice, since a label's text would include the value beside it. */
const labelled = (label: string, ...parts: HTMLElement[]): HTMLElement => {
  parts[0]?.setAttribute("aria-label", label);
  return h("label", { class: "ww-field" }, h("span", { title: label }, label), ...parts);
};

export function menu(label: string, choices: Control["choices"], change: Change): Field {
  const options = choices.map((choice) => h("option", { value: choice.value }, choice.label));
  const select = h("select", { onchange: () => change(select.value) }, ...options);
  const show = (value: string): void => {
    select.value = value;
  };
  return { element: labelled(label, select), show };
}

/** A slider over numbers from min to max, or over the places of `values`. */
function range(label: string, scale: Omit<Slider, "name" | "value">, change: Change): Field {
  const values = scale.values?.map(String);
  const { min, max, step } = values ? { min: 0, max: values.length - 1, step: 1 } : scale;
  const input = h("input", { type: "range", min, max, step });
  const readout = h("b", { "aria-hidden": "true" });
  const show = (value: string): void => {
    input.value = values ? String(values.indexOf(value)) : value;
    input.setAttribute("aria-valuetext", value);
    readout.textContent = value;
  };
  input.addEventListener("input", () => {
    const value = values?.[input.valueAsNumber] ?? input.value;
    show(value);
    change(value);
  });
  // A reply to an earlier position must not pull the thumb from under the finger.
  const showUnlessHeld = (value: string): void => {
    if (!input.matches(":active")) show(value);
  };
  return { element: labelled(label, input, readout), show: showUnlessHeld };
}

/** `take` gets the position as the slider describes it: a number, or one of its `values`. */
export function sliderField(slider: Slider, take: (value: Slider["value"]) => void): Field {
  const change: Change = (text) =>
    take(slider.values?.find((value) => String(value) === text) ?? Number(text));
  const label = slider.label ?? slider.name;
  const words = slider.values?.some((value) => Number.isNaN(Number(value))) ? slider.values : [];
  const choices = words.map(String).map((value) => ({ value, label: value }));
  const field = choices.length > 0 ? menu(label, choices, change) : range(label, slider, change);
  field.show(String(slider.value));
  return field;
}

function textBox(label: string, change: Change): Field {
  const input = h("input", {
    type: "text",
    spellcheck: "false",
    onchange: () => change(input.value),
  });
  const show = (value: string): void => {
    input.value = value;
  };
  return { element: labelled(label, input), show };
}

export function controlField(control: Control, change: Change): Field {
  const { label, choices } = control;
  if (control.typed) return textBox(label, change);
  return choices.length > 0 ? menu(label, choices, change) : range(label, control, change);
}
