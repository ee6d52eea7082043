// Above the Profile view: a larger size for a launch that is too small, and pinning a run.
import type { Player } from "../engine/player.ts";
import { parseDefines } from "../program/words.ts";
import type { Enlarged, SourceFile } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { button, relabel } from "../ui/buttons.ts";
import { h, replace, withCode } from "../ui/dom.ts";
import type { Notices } from "../ui/notices.ts";
import type { Owner } from "./harnessing.ts";
import type { Workspace } from "./workspace.ts";

export class ProfileBar {
  readonly element: HTMLElement;
  readonly #player: Player;
  readonly #workspace: Workspace;
  readonly #notices: Notices;
  readonly #owner: Owner;

  constructor(player: Player, workspace: Workspace, notices: Notices, owner: Owner) {
    this.#player = player;
    this.#workspace = workspace;
    this.#notices = notices;
    this.#owner = owner;
    const status = h("span", { role: "status" });
    const enlarge = button(msg("viewer-enlarge"), "plus", () => void this.#enlarge(), "primary");
    const pin = button(msg("pinning-pin"), undefined, () => player.send("pin", { pinned: true }));
    const unpin = button(msg("pinning-unpin"), undefined, () =>
      player.send("pin", { pinned: false }),
    );
    const group = { role: "group", "aria-label": msg("pinning-name"), hidden: true };
    this.element = h("div", { class: "ww-profile-bar", ...group }, status, enlarge, pin, unpin);

    let said = "";
    player.on("state", ({ profile, enlarged }) => {
      if (enlarged) this.#takeUp(enlarged);
      if (player.rejected) return;
      this.element.hidden = !profile?.pinnable && !profile?.pinned;
      if (!profile) return;
      const { pinned = "", pinnable, enlargeable } = profile;
      if (pinned !== said) replace(status, ...withCode(pinned));
      said = pinned;
      const focused = [enlarge, pin, unpin].find((each) => each === document.activeElement);
      enlarge.hidden = !enlargeable;
      pin.hidden = !pinnable;
      unpin.hidden = !pinned;
      relabel(pin, pinned ? msg("pinning-pin-instead") : msg("pinning-pin"));
      if (focused?.hidden) (pinnable ? pin : unpin).focus();
    });
  }

  /** Takes Undo away once the program changes, since the change would be lost with the sizes. */
  forgetSizes(): void {
    this.#notices.clear("enlarged");
  }

  async #enlarge(): Promise<void> {
    this.forgetSizes();
    const current = await this.#owner.catchUp();
    if (current && this.#player.state?.profile?.enlargeable) this.#player.send("enlarge", {});
  }

  /** The sizes become part of the draft, unless that was edited while they were looked for. */
  #takeUp({ summary, changed, files, args, defines }: Enlarged): void {
    if (this.#owner.outdated()) return;
    if (!changed) {
      this.#notices.say("enlarged", "problem", summary);
      return;
    }
    const before = structuredClone(this.#owner.program());
    for (const file of files) this.#workspace.replaceText(file);
    this.#owner.rerun({
      args: args ?? before.args,
      defines: defines ? parseDefines(defines) : before.defines,
      function: this.#player.state?.harness?.function,
    });
    const undo = (): void => {
      const edited = ({ name }: SourceFile): boolean => files.some((file) => file.name === name);
      for (const file of before.files.filter(edited)) this.#workspace.replaceText(file);
      this.#owner.rerun({ args: before.args, defines: before.defines });
    };
    this.#notices.say("enlarged", "info", summary, { label: msg("viewer-undo"), run: undo });
  }
}
