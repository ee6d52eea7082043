// The bar above the playground: the draft's name, Run or Stop, the arguments and the dialogs.
import type { Player } from "../engine/player.ts";
import { joinWords, splitWords } from "../program/words.ts";
import { msg } from "../text/msg.ts";
import { button, relabel } from "../ui/buttons.ts";
import { validateWith } from "../ui/dialog.ts";
import { h, setText } from "../ui/dom.ts";

interface Actions {
  open: () => void;
  run: () => void;
  configure: () => void;
  share: () => void;
  download: () => void;
  /** Undefined while a quote is open. */
  setArguments: (args: string[] | undefined) => void;
}

export class Toolbar {
  readonly element: HTMLElement;
  readonly #title = h("span", { class: "ww-title" });
  readonly #args = h("input", {
    type: "text",
    placeholder: msg("playground-arguments"),
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": msg("playground-arguments"),
  });

  constructor(player: Player, actions: Actions) {
    let stops = false;
    const run = button(
      msg("viewer-run"),
      "play",
      () => (stops ? player.stop() : actions.run()),
      "primary",
    );
    run.title = "Ctrl+Enter";
    const offer = (stop: boolean): void => {
      stops = stop;
      relabel(run, stop ? msg("viewer-stop") : msg("viewer-run"), stop ? "stop" : "play");
    };
    player.on("progress", () => offer(true));
    player.on("phase", (phase) => phase !== "running" && offer(false));

    validateWith(this.#args, splitWords);
    this.#args.addEventListener("input", () => {
      actions.setArguments(this.readable ? splitWords(this.#args.value) : undefined);
    });
    this.#args.addEventListener("keydown", ({ key }) => key === "Enter" && actions.run());

    this.element = h(
      "div",
      { class: "ww-toolbar" },
      h("div", {}, button(msg("playground-open"), "folder", actions.open), this.#title),
      h(
        "div",
        {},
        run,
        this.#args,
        button(msg("playground-settings"), "settings", actions.configure, "icon"),
      ),
      h(
        "div",
        {},
        button(msg("playground-share"), "link", actions.share),
        button(msg("playground-download"), "download", actions.download),
      ),
    );
  }

  set title(title: string) {
    setText(this.#title, title);
  }

  set args(args: readonly string[]) {
    this.#args.value = joinWords(args);
    this.#args.setCustomValidity("");
  }

  get readable(): boolean {
    return this.#args.validity.valid;
  }

  /** Whether the arguments can be read. If not, it tells the learner why. */
  checkArguments(): boolean {
    return this.#args.reportValidity();
  }
}
