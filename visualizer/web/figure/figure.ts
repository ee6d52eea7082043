// <warpwalk-figure>: brings the still that the site's build drew to life, once it comes into view.
import figureWords from "../../../messages/en/figure.ftl";
import storeWords from "../../../messages/en/store.ftl";
import { prefersStillness } from "../engine/playback.ts";
import { Debugger } from "../panels/debugger.ts";
import { FindingList, isProblem } from "../panels/findings.ts";
import { outputPanel } from "../panels/output.ts";
import { slot, stillWidth, Viewer } from "../picture/viewer.ts";
import { baseName, type Project } from "../program/program.ts";
import { type FigureSpec, type SliderValues, toProject } from "../program/project.ts";
import { msg } from "../text/msg.ts";
import { readSpec } from "../ui/dom.ts";
import { sliderField } from "../ui/field.ts";
import { watchVisibility } from "../ui/visibility.ts";
import { breakpointList } from "./breakpoint_list.ts";
import { Editable } from "./editable.ts";
import { enlargeButton } from "./enlarging.ts";
import type { Listing } from "./listing.ts";
import { playgroundLink } from "./playground_link.ts";

export class Figure {
  static readonly catalogues = [figureWords, storeWords];
  readonly #root: HTMLElement;
  readonly #spec: FigureSpec;
  readonly #viewer: Viewer;
  readonly #values: SliderValues = {};
  readonly #listing: Listing | undefined;
  /** Whether the reader has changed the program or its sliders. */
  #touched = false;
  /** The listing's text when it was last run. */
  #ran: string | undefined;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#spec = readSpec(root);
    this.#viewer = new Viewer(root, this.#spec.title || msg("figure-untitled"), stillWidth);
    const code = slot(root, "code");
    const editable = code ? new Editable(code, this.#spec) : undefined;
    this.#listing = editable?.listing;
    this.#leaveRoomForPicture();
    this.#listing?.link(this.#viewer);
    this.#listing?.on("run", () => this.#rerun());
    this.#listing?.on("change", () => this.#markStale());
    this.#viewer.player.on("start", () => this.#markStale());
    this.#offerSliders();
    this.#offerPanels();
    if (this.#spec.files.length > 0) {
      slot(root, "transport")?.append(playgroundLink(() => this.#project()));
    }
    this.#workWhileVisible(editable);
  }

  #run(): void {
    const { files, options, height } = this.#spec;
    this.#ran = this.#listing?.text;
    this.#viewer.player.load({
      files: this.#listing?.files ?? files,
      // What was measured is the lesson's own code.
      options: this.#listing?.edited ? { ...options, measured: undefined } : options,
      height,
      values: { ...this.#values },
      keep: this.#touched,
    });
  }

  #rerun(): void {
    this.#touched = true;
    this.#run();
  }

  #markStale(): void {
    const changed = this.#ran !== undefined && this.#ran !== this.#listing?.text;
    this.#viewer.stale = changed ? msg("figure-outdated") : undefined;
  }

  async #project(): Promise<Project> {
    const { title, files, options } = this.#spec;
    const spec = {
      title: title || baseName(files[0]?.name ?? ""),
      files: this.#listing?.files ?? files,
      options: { ...options, ...(await this.#viewer.player.snapshot()) },
    };
    return toProject(spec, this.#values);
  }

  async #start(editable: Editable | undefined): Promise<void> {
    await editable?.restore();
    if (this.#listing?.edited) this.#rerun();
    else this.#run();
  }

  #workWhileVisible(editable: Editable | undefined): void {
    const { player, playback } = this.#viewer;
    let autoplay = Boolean(this.#spec.options.autoplay) && !prefersStillness();
    let visible = false;
    let started: Promise<void> | undefined;
    const playIfDue = (): void => {
      if (autoplay && visible && player.phase === "ready") playback.play(true);
    };
    for (const type of ["click", "input", "keydown"]) {
      this.#root.addEventListener(type, () => {
        autoplay = false;
      });
    }
    player.on("phase", playIfDue);
    watchVisibility(this.#root, (now) => {
      visible = now;
      player.asleep = !visible;
      if (!visible) playback.pause();
      else if (!started) started = this.#start(editable);
      else playIfDue();
    });
  }

  /** styles/figure.css gives the listing what the picture leaves of the window. */
  #leaveRoomForPicture(): void {
    let last: number | undefined;
    this.#viewer.player.on("frame", ({ height }) => {
      if (height !== last) this.#root.style.setProperty("--picture", `${height}px`);
      last = height;
    });
  }

  #offerSliders(): void {
    const { sliders = [] } = this.#spec.options;
    const fields = sliders.map((slider) =>
      sliderField(slider, (value) => {
        this.#values[slider.name] = value;
        this.#rerun();
      }),
    );
    slot(this.#root, "fields")?.prepend(...fields.map(({ element }) => element));
    if (sliders.length === 0) return;
    const move = (values: SliderValues): void => {
      Object.assign(this.#values, values);
      for (const [at, { name, value }] of sliders.entries())
        fields[at]?.show(String(this.#values[name] ?? value));
      this.#rerun();
    };
    slot(this.#root, "transport")?.append(enlargeButton(this.#viewer.player, move));
  }

  #offerPanels(): void {
    const { player } = this.#viewer;
    const stepping = slot(this.#root, "debugger");
    if (stepping) {
      const store = breakpointList(this.#spec.options.breakpoints ?? []);
      stepping.append(new Debugger(this.#viewer, store).element);
      player.variables = true;
    }

    // The page explains the findings that it expects. Listing them unasked would push its text
    // down, except in an output panel, which has room of its own.
    const findings = new FindingList(this.#viewer, (place) => this.#listing?.goTo(place));
    const output = slot(this.#root, "output")?.appendChild(outputPanel(player));
    (output ?? this.#root).append(findings.element);
    findings.element.setAttribute("aria-live", "polite");
    player.on("result", (result) => {
      if (output || this.#touched) findings.show(result, isProblem);
    });
  }
}
