// The files that the last run wrote, each to look at and to save.
import type { Player } from "../engine/player.ts";
import type { WrittenFile } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { h, replace } from "../ui/dom.ts";
import { fileHeading, preview } from "./preview.ts";

const MAX_LISTED = 500;
/** A program may write a frame for each step. The rest are shown when they are opened. */
const MAX_OPENED = 4;

export const isPicture = ({ name }: WrittenFile): boolean => /\.(p[gpn]m|bmp|png)$/i.test(name);

export class WrittenFiles {
  readonly element = h("div", {
    class: "ww-panel ww-written",
    tabindex: 0,
    role: "group",
    "aria-label": msg("files-written-panel"),
  });
  readonly #player: Player;
  #files: readonly WrittenFile[] = [];
  #listed = true;

  constructor(player: Player) {
    this.#player = player;
  }

  get count(): number {
    return this.#files.length;
  }

  set files(files: readonly WrittenFile[]) {
    this.#files = files;
    this.#listed = false;
    replace(this.element);
  }

  /** Nothing is fetched from the worker until the panel is in front. */
  reveal(): void {
    if (this.#listed) return;
    this.#listed = true;
    const listed = this.#files.slice(0, MAX_LISTED);
    const more = this.count - listed.length;
    replace(
      this.element,
      ...listed.map((file, at) => this.#entry(file, at < MAX_OPENED)),
      more > 0 && h("small", {}, msg("files-more", { count: more })),
    );
  }

  #entry({ name, size }: WrittenFile, opened: boolean): HTMLElement {
    const read = () =>
      this.#player.file(name).catch(() => {
        replace(entry, heading, h("small", {}, msg("files-gone")));
        return undefined;
      });
    const show = async (): Promise<void> => {
      const bytes = await read();
      if (bytes) replace(entry, heading, ...(await preview(name, bytes)));
    };
    const heading = fileHeading(name, size, read);
    const entry = h("div", { class: "ww-file" }, heading);
    if (opened) void show();
    else entry.append(button(msg("files-show"), undefined, () => void show()));
    return entry;
  }
}
