// What lies over the picture when it is not simply ready: progress with Stop, or what went wrong.
import type { Player } from "../engine/player.ts";
import type { Place, Progress } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { h, replace, setText, withCode } from "../ui/dom.ts";

export type GoTo = (place: Place) => void;

export class ProgressBar {
  readonly element: HTMLElement;
  readonly #bar = h("progress", { "aria-label": msg("viewer-progress") });
  readonly #phrase = h("span");
  readonly #outlook = h("span");
  readonly #toSize = button(msg("viewer-go-to-size"), undefined, () => this.#visitSize?.());
  readonly #below = h("div", { class: "ww-outlook" }, this.#outlook, this.#toSize);
  readonly #goTo: GoTo | undefined;
  #visitSize: (() => void) | undefined;
  #said = "";

  /** With `goTo`, a long run offers a way to the line that sets its size. */
  constructor(stop: () => void, goTo?: GoTo) {
    this.#goTo = goTo;
    const parts = [this.#bar, this.#phrase, button(msg("viewer-stop"), "stop", stop), this.#below];
    this.element = h("div", { class: "ww-progress", hidden: true }, ...parts);
  }

  show({ phrase, fraction, outlook = "", size }: Progress): void {
    this.element.hidden = false;
    setText(this.#phrase, phrase);
    if (fraction === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = fraction;
    this.#below.hidden = !outlook;
    if (outlook !== this.#said) replace(this.#outlook, ...withCode(outlook));
    this.#said = outlook;
    const goTo = this.#goTo;
    this.#visitSize = size && goTo && (() => goTo(size));
    this.#toSize.hidden = !this.#visitSize;
  }

  hide(): void {
    this.element.hidden = true;
  }
}

export function status(player: Player, goTo?: GoTo): HTMLElement {
  const progress = new ProgressBar(() => player.stop(), goTo);
  const profile = (): void => player.send("set", { name: "view", value: "profile" }, "set view");
  const instead = button(msg("viewer-profile-instead"), undefined, profile);
  instead.classList.add("ww-instead");
  progress.element.append(instead);
  const message = h("div", { class: "ww-message", role: "status" });
  const say = (text: string | undefined): void => {
    const action =
      player.phase === "failed"
        ? button(msg("viewer-try-again"), "reset", () => player.retry())
        : button(msg("viewer-dismiss"), "close", () => say(undefined), "icon");
    replace(message, text && h("span", {}, ...withCode(text)), text && action);
  };

  player.on("phase", (phase) => {
    if (phase !== "running") return progress.hide();
    say(undefined);
    instead.hidden = true;
    progress.show({ phrase: player.state ? msg("viewer-running") : msg("viewer-loading") });
  });
  player.on("progress", (now) => {
    progress.show(now);
    instead.hidden = !now.outlook || !now.views?.includes("profile");
  });
  player.on("state", ({ notice }) => say(notice));
  player.on("failure", say);
  return h("div", { class: "ww-status" }, progress.element, message);
}
