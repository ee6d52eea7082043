// The bar above the playground: the draft's name, Run or Stop, the arguments and the dialogs.
import type { Player } from "../engine/player.ts";
import { joinWords, splitWords } from "../program/words.ts";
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
    placeholder: "Arguments",
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": "Arguments",
  });

  constructor(player: Player, actions: Actions) {
    const runOrStop = (): void => (run.textContent === "Stop" ? player.stop() : actions.run());
    const run = button("Run", "play", runOrStop, "primary");
    run.title = "Ctrl+Enter";
    player.on("progress", () => relabel(run, "Stop", "stop"));
    player.on("phase", (phase) => phase !== "running" && relabel(run, "Run", "play"));

    validateWith(this.#args, splitWords);
    this.#args.addEventListener("input", () => {
      actions.setArguments(this.readable ? splitWords(this.#args.value) : undefined);
    });
    this.#args.addEventListener("keydown", ({ key }) => key === "Enter" && actions.run());

    this.element = h(
      "div",
      { class: "ww-toolbar" },
      h("div", {}, button("Open", "folder", actions.open), this.#title),
      h("div", {}, run, this.#args, button("Settings", "settings", actions.configure, "icon")),
      h(
        "div",
        {},
        button("Share", "link", actions.share),
        button("Download", "download", actions.download),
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
