// The code under a figure: Edit, Run and Reset, and the reader's version after a reload.
import { baseName } from "../program/program.ts";
import { type FigureSpec, toProject } from "../program/project.ts";
import { defineWords } from "../program/words.ts";
import { Edits } from "../store/edits.ts";
import { local } from "../store/storage.ts";
import { msg } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { h, replace, setText } from "../ui/dom.ts";
import { Notices } from "../ui/notices.ts";
import { Keeper, type Shelf } from "./keeper.ts";
import { languageSwitch } from "./language_switch.ts";
import { Listing } from "./listing.ts";

const edits = new Edits(local);

export class Editable {
  readonly listing: Listing;
  readonly #spec: FigureSpec;
  readonly #id: string;
  readonly #notices = new Notices();
  readonly #name = h("span");
  readonly #bar = h("div", { class: "ww-code-bar" });
  readonly #switch: HTMLElement | undefined;
  #keeper: Keeper | undefined;

  constructor(host: HTMLElement, spec: FigureSpec) {
    const { title, files, options } = spec;
    this.#spec = spec;
    this.#id = `${files[0]?.name}#${title}`;
    const part = options.edit === true ? "" : options.edit || "";
    this.listing = new Listing(host, files, part, defineWords(toProject(spec).program.defines));
    this.listing.on("change", () => this.#label());

    const edit = button(msg("figure-edit"), "edit", async () => {
      await this.#open();
      this.listing.focus();
    });
    this.#switch = languageSwitch(host);
    replace(this.#bar, this.#switch, this.#name, edit);
    this.#label();
    host.prepend(this.#bar);
    host.after(this.#notices.element);
  }

  /** Puts the text that the reader left here in the original's place. */
  async restore(): Promise<void> {
    const { original } = this.listing;
    const left = edits.load(this.#id);
    if (!left) return;
    if (left.original === original) return this.#open();
    edits.makeRoom(this.#id, original);
    this.#notices.say("outdated", "info", msg("figure-course-changed"));
  }

  async #open(): Promise<void> {
    const shelf = this.#shelf();
    try {
      await this.listing.edit(shelf.read);
    } catch {
      this.#notices.say("editor", "problem", msg("figure-no-editor"));
      return;
    }
    this.#keeper ??= new Keeper(this.listing, shelf, this.#notices);
    const reset = (): void => {
      this.#keeper?.reset(msg("figure-original-back"), () => this.listing.run());
      this.listing.run();
    };
    const run = button(msg("viewer-run"), "play", () => this.listing.run(), "primary");
    const back = button(msg("viewer-reset"), "reset", reset);
    replace(this.#bar, this.#switch, this.#name, back, run);
    this.#label();
  }

  #shelf(): Shelf {
    const { original } = this.listing;
    return {
      read: () => {
        const edit = edits.load(this.#id);
        return edit?.original === original ? edit.text : undefined;
      },
      write: (text) => {
        const project = toProject({ ...this.#spec, files: this.listing.files });
        const edit = { saved: Date.now(), original, text, ...project };
        return edits.saveFor(this.#id, original, text === original ? null : edit);
      },
    };
  }

  #label(): void {
    const { edited } = this.listing;
    const name = baseName(this.#spec.files[0]?.name ?? "");
    setText(this.#name, edited ? msg("figure-your-version", { file: name }) : name);
    this.#name.classList.toggle("ww-edited", edited);
  }
}
