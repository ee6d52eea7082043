// A Python kernel that nothing launches is run by host code that is written for it. The run leaves
// the whole script as a file, which the learner can take for their own.
import type { Player } from "../engine/player.ts";
import { isScript } from "../program/language.ts";
import type { Program } from "../program/program.ts";
import type { WrittenFile } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { h } from "../ui/dom.ts";
import type { Owner } from "./harnessing.ts";
import type { Workspace } from "./workspace.ts";

const WHOLE_SCRIPT = "harness.py";
const LAUNCH = /\]\s*\(|\.forall\(/;

export const isWholeScript = ({ name }: WrittenFile): boolean => name === WHOLE_SCRIPT;

const scriptOf = ({ files }: Program) => files.find(({ name }) => isScript(name));

export class ScriptHarness {
  readonly element: HTMLElement;
  readonly #workspace: Workspace;
  readonly #owner: Owner;
  #whole: Promise<string | undefined> | undefined;

  constructor(player: Player, workspace: Workspace, owner: Owner) {
    this.#workspace = workspace;
    this.#owner = owner;
    const line = h(
      "div",
      { class: "ww-harness-line" },
      h("span", {}, msg("harnessed-script")),
      button(msg("harnessed-add-to-script"), "edit", () => void this.#adopt()),
    );
    this.element = h("div", { class: "ww-script-harness", hidden: true }, line);
    player.on("start", () => {
      this.#whole = undefined;
    });
    player.on("failure", () => {
      this.element.hidden = !this.#whole;
    });
    player.on("result", ({ files }) => {
      this.element.hidden = !(player.python && files.some(isWholeScript));
      if (this.element.hidden) return;
      const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
      this.#whole ??= player.file(WHOLE_SCRIPT).then(decode, () => undefined);
    });
  }

  /** The program as it stands, with host code if it needs any. Finding that out may take a run. */
  async completed(): Promise<Program> {
    const mayBeBare = !LAUNCH.test(scriptOf(this.#owner.program())?.text ?? "");
    const current = mayBeBare ? await this.#owner.catchUp() : !this.#owner.outdated();
    const program = structuredClone(this.#owner.program());
    const [script, whole] = [scriptOf(program), current && (await this.#whole)];
    if (script && whole) script.text = whole;
    return program;
  }

  async #adopt(): Promise<void> {
    const whole = (await this.#owner.catchUp()) && (await this.#whole);
    const bare = scriptOf(this.#owner.program());
    if (!bare || !whole) return;
    this.#workspace.replaceText({ name: bare.name, text: whole });
    this.#workspace.goTo({ file: bare.name, line: whole.trimEnd().split("\n").length });
    this.#owner.rerun({});
    this.#owner.offerUndo(msg("harnessed-adopted", { file: bare.name }), () => {
      this.#workspace.replaceText(bare);
      this.#owner.rerun({});
    });
  }
}
