// Messages to the learner that stay until they are dismissed or no longer hold.

import { msg } from "../text/msg.ts";
import { button } from "./buttons.ts";
import { h, withCode } from "./dom.ts";

interface Action {
  label: string;
  run: () => void;
}

export class Notices {
  readonly element = h("div", { class: "ww-notices", role: "status" });
  readonly #byTopic = new Map<string, HTMLElement>();
  #offers = 0;

  /** A topic has one notice at a time. */
  say(topic: string, tone: "info" | "problem", text: string, action?: Action): void {
    if (!action && this.#byTopic.get(topic)?.querySelector("span")?.dataset.text === text) return;
    this.clear(topic);
    const act = (): void => {
      this.clear(topic);
      action?.run();
    };
    const notice = h(
      "div",
      { class: `ww-notice ww-notice-${tone}` },
      h("span", { "data-text": text }, ...withCode(text)),
      action && button(action.label, undefined, act),
      button(msg("viewer-dismiss"), "close", () => this.clear(topic), "icon"),
    );
    this.#byTopic.set(topic, this.element.appendChild(notice));
  }

  /** A way back from something, which no later notice replaces. */
  offer(text: string, action: Action): void {
    this.say(`offer ${this.#offers++}`, "info", text, action);
  }

  clear(topic: string): void {
    this.#byTopic.get(topic)?.remove();
    this.#byTopic.delete(topic);
  }
}
