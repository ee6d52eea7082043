// A picture with everything around it: view tabs, settings, the sentence and the transport.
// Figures, exercises and the playground each give it an element to fill.
import { Playback } from "../engine/playback.ts";
import { Player } from "../engine/player.ts";
import type { Control, Place } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { h, replace, setText, withCode } from "../ui/dom.ts";
import { controlField, type Field } from "../ui/field.ts";
import { Tabs } from "../ui/tabs.ts";
import { Stage } from "./stage.ts";
import { type GoTo, status } from "./status.ts";
import { transport } from "./transport.ts";

/** The site's build writes the same children, so that nothing moves when a figure goes live. */
export function viewerSlots(): HTMLElement[] {
  return [
    h("div", { class: "ww-views" }),
    h("div", { class: "ww-fields" }),
    h("div", { class: "ww-stage" }),
    h("p", { class: "ww-sentence" }),
    h("div", { class: "ww-transport" }),
  ];
}

export const slot = (root: Element, name: string): HTMLElement | null =>
  root.querySelector(`:scope > .ww-${name}`);

/** The two widths of a figure's stills, chosen as styles/figure.css chooses between them. */
export const stillWidth = (available: number): number => (available < 600 ? 360 : 720);

export class Viewer {
  readonly player = new Player();
  readonly playback = new Playback(this.player);
  readonly #root: HTMLElement;
  readonly #staleness = h("div", { class: "ww-staleness", role: "status" });

  /** `layoutWidth` turns the room that the stage has into the width to draw for. */
  constructor(
    root: HTMLElement,
    label: string,
    layoutWidth: (available: number) => number,
    goTo?: GoTo,
  ) {
    const { player, playback } = this;
    this.#root = root;
    const fill = (name: string, build: (element: HTMLElement) => void): void => {
      const element = slot(root, name);
      if (element) build(element);
    };
    fill("views", (element) => this.#offerViews(element));
    fill("fields", (element) => this.#offerControls(element));
    fill("sentence", (element) => this.#narrate(element));
    fill("transport", (element) => element.prepend(transport(player, playback), this.#deselect()));
    fill("stage", (element) => {
      element.before(this.#caveat());
      new Stage(element, label, player, playback);
      element.appendChild(status(player, goTo)).append(this.#staleness);
      new ResizeObserver(([entry]) => {
        if (entry?.contentRect.width) player.width = layoutWidth(entry.contentRect.width);
      }).observe(element);
    });

    root.dataset.state = player.phase;
    player.on("phase", (phase) => {
      root.dataset.state = phase;
    });
    player.on("start", () => {
      this.stale = undefined;
    });
    player.on("result", () => root.classList.toggle("ww-rejected", player.rejected));
    player.on("frame", () => root.classList.remove("ww-outdated"));
    player.on("state", () => root.classList.toggle("ww-outdated", player.rejected));
  }

  /** Why the picture is not of the program as it stands. A run, or undefined, clears this. */
  set stale(reason: string | undefined) {
    if (reason) this.playback.pause();
    this.#root.classList.toggle("ww-stale", Boolean(reason));
    setText(this.#staleness, reason ?? "");
  }

  /** Goes to the nearest moment at which a line runs. */
  showLine(place: Place): void {
    if (this.player.phase !== "ready") return;
    this.playback.pause();
    this.player.send("line", place, "line");
  }

  /** The list of findings may be a screen away from the picture, so this scrolls to it. */
  showFinding(index: number): void {
    this.playback.pause();
    this.player.send("finding", { index });
    slot(this.#root, "stage")?.scrollIntoView({ block: "nearest" });
  }

  #set(name: string, value: string): void {
    this.playback.pause();
    this.player.send("set", { name, value }, `set ${name}`);
  }

  #caveat(): HTMLElement {
    const line = h("div", { class: "ww-caveat", hidden: true });
    this.player.on("state", ({ caveat }) => {
      line.hidden = !caveat;
      replace(line, ...withCode(caveat ?? ""));
    });
    return line;
  }

  /** The way back from a selection, which is there only while the reader has one. */
  #deselect(): HTMLElement {
    const deselect = button(msg("viewer-deselect"), undefined, () => {
      slot(this.#root, "stage")?.querySelector("canvas")?.focus({ preventScroll: true });
      this.playback.pause();
      this.player.send("select", { selection: {} });
    });
    deselect.hidden = true;
    this.player.on("state", ({ selected }) => {
      deselect.hidden = !selected;
    });
    return deselect;
  }

  #offerViews(host: HTMLElement): void {
    const tabs = new Tabs(msg("viewer-views"), (view) => this.#set("view", view));
    this.player.on("state", ({ views, view }) => {
      if (this.player.rejected) return;
      replaceIfChanged(host, views.length > 1 ? tabs.element : undefined);
      tabs.show(views, view);
    });
  }

  /** A field lives for as long as its description does, so that it keeps the focus. */
  #offerControls(host: HTMLElement): void {
    let fields = new Map<string, Field>();
    const describe = (control: Control): string => JSON.stringify({ ...control, value: "" });
    this.player.on("state", ({ controls }) => {
      if (this.player.rejected) return;
      const old = fields;
      fields = new Map();
      let next: Element | null = null;
      for (const control of controls.toReversed()) {
        const key = describe(control);
        const field = old.get(key) ?? controlField(control, (to) => this.#set(control.name, to));
        if (!old.delete(key)) host.insertBefore(field.element, next);
        field.show(control.value);
        fields.set(key, field);
        next = field.element;
      }
      for (const field of old.values()) field.element.remove();
    });
  }

  #narrate(sentence: HTMLElement): void {
    let said = "";
    keepTallest(sentence);
    // A screen reader could not keep up with playing, so it hears where that ends.
    const announce = (on: boolean): void =>
      sentence.setAttribute("aria-live", on ? "polite" : "off");
    sentence.setAttribute("aria-atomic", "true");
    announce(false);
    sentence.parentElement?.addEventListener("focusin", () => announce(!this.playback.playing));
    this.playback.on("playing", (playing) => announce(!playing));
    this.player.on("frame", ({ description }) => {
      if (description === said) return;
      said = description;
      replace(sentence, ...withCode(description));
    });
  }
}

/** Stops an element from shrinking, so that the buttons under it stay beneath the pointer. */
function keepTallest(element: HTMLElement): void {
  let lastWidth = 0;
  new ResizeObserver(([entry]) => {
    const { width, height } = entry?.contentRect ?? new DOMRect();
    if (width === 0) return; // It is hidden.
    const least = width === lastWidth ? `${height}px` : "";
    lastWidth = width;
    requestAnimationFrame(() => element.style.setProperty("min-height", least));
  }).observe(element);
}

function replaceIfChanged(host: HTMLElement, child: HTMLElement | undefined): void {
  if (host.firstElementChild !== (child ?? null)) replace(host, child);
}
