// The picture of an exercise's smallest failing case, tied to the learner's own code.
import type { Listing } from "../figure/listing.ts";
import { playgroundLink } from "../figure/playground_link.ts";
import { FindingList, isProblem } from "../panels/findings.ts";
import { slot, stillWidth, Viewer, viewerSlots } from "../picture/viewer.ts";
import { type FigureSpec, toProject } from "../program/project.ts";
import { msg } from "../text/msg.ts";
import { h } from "../ui/dom.ts";
import { watchVisibility } from "../ui/visibility.ts";

export class FailingCase {
  readonly element = h("div", { class: "ww-viewer ww-case", hidden: true }, ...viewerSlots());
  readonly #viewer = new Viewer(this.element, msg("exercise-failing-case"), stillWidth);
  #spec: FigureSpec = { title: "", files: [], options: {} };

  constructor(listing: Listing) {
    const { player, playback } = this.#viewer;
    const findings = new FindingList(this.#viewer, (place) => listing.goTo(place));
    this.element.append(findings.element);
    slot(this.element, "transport")?.append(playgroundLink(async () => toProject(this.#spec)));
    listing.link(this.#viewer);
    player.on("result", (result) => findings.show(result, isProblem));
    watchVisibility(this.element, (visible) => !visible && playback.pause());
  }

  show(spec: FigureSpec): void {
    this.#spec = spec;
    this.element.hidden = false;
    this.outdated = false;
    this.#viewer.player.load({ files: spec.files, options: spec.options });
  }

  set outdated(outdated: boolean) {
    this.#viewer.stale = outdated ? msg("exercise-picture-outdated") : undefined;
  }

  hide(): void {
    this.#viewer.player.stop();
    this.element.hidden = true;
  }
}
