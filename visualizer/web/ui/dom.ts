// Builds elements. Strings always become text nodes: nothing in this layer parses HTML.
import { aroundSlot } from "../text/msg.ts";

type Child = Node | string | false | null | undefined;
type Listener = (event: never) => void;
type Attributes = Record<string, string | number | boolean | undefined | Listener>;

export function replace(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** `h("p", { class: "note", onclick: hide }, "text")`. False and undefined are left out. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), value as EventListener);
    } else if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  replace(element, ...children);
  return element;
}

/** Leaves equal text alone, so that a live region does not repeat itself. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A descendant that the page's markup must hold. */
export function find(parent: Element, selector: string): HTMLElement {
  const found = parent.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`<${parent.localName}> lacks ${selector}`);
  return found;
}

/** The JSON that the site's build put inside one of our elements. */
export function readSpec<Spec>(element: Element): Spec {
  return JSON.parse(find(element, ':scope > script[type="application/json"]').textContent);
}

/** Text in which `backticks` mark code, as the simulator's messages do. */
export function withCode(text: string): Child[] {
  return text.split(/`([^`]+)`/).map((piece, at) => (at % 2 ? h("code", {}, piece) : piece));
}

/** A message with `text` in bold in the place of its SLOT. */
export function inBold(text: string, message: string): Child[] {
  const [before, after] = aroundSlot(message);
  return [...withCode(before), h("b", {}, text), ...withCode(after)];
}

export const paragraphs = (...texts: string[]): HTMLElement[] =>
  texts.filter(Boolean).map((text) => h("p", {}, ...withCode(text)));

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** An address on this site, under whatever path it is served. Bundles live in assets/app/. */
export const siteUrl = (path: string): string => new URL(`../../${path}`, import.meta.url).href;
