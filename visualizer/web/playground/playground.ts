// <warpwalk-playground>: joins the editors, the picture and the panels around one draft.
import { Debugger } from "../panels/debugger.ts";
import { Viewer, viewerSlots } from "../picture/viewer.ts";
import { isSource, type Project, toFileName } from "../program/program.ts";
import { breakpointsOf, toOptions } from "../program/project.ts";
import type { FigureOptions } from "../protocol.ts";
import { type Draft, Drafts } from "../store/drafts.ts";
import { decodeFragment, encodeFragment, isShareFragment } from "../store/link.ts";
import { local, session } from "../store/storage.ts";
import { find, h, messageOf, plural, replace, siteUrl } from "../ui/dom.ts";
import { acceptDrops } from "../ui/files.ts";
import { Notices } from "../ui/notices.ts";
import { Console } from "./console.ts";
import { downloadProgram } from "./download.ts";
import { FileActions } from "./file_actions.ts";
import { offerMoreSettings } from "./more_settings.ts";
import { showOpenDialog } from "./open_dialog.ts";
import { showSettingsDialog } from "./settings_dialog.ts";
import { showShareDialog } from "./share_dialog.ts";
import { splitter } from "./splitter.ts";
import { STARTER } from "./starter.ts";
import { Toolbar } from "./toolbar.ts";
import { Workspace } from "./workspace.ts";

const NARROWEST_PICTURE = 300;
/** How long the time must rest before the draft notes it. */
const REST_MS = 250;

export class Playground {
  readonly #root: HTMLElement;
  readonly #drafts = new Drafts(local, session);
  readonly #notices = new Notices();
  readonly #workspace = new Workspace({
    onChange: () => this.#edited(),
    onRun: () => this.#run(true),
    onLine: (place) => !this.#changed && this.#viewer.showLine(place),
    onBreakpoints: () => this.#breakpointsChanged(),
  });
  readonly #picture = h("div", { class: "ww-picture ww-viewer" }, ...viewerSlots());
  readonly #viewer = new Viewer(this.#picture, "Picture of the program", (available) =>
    Math.max(Math.floor(available), NARROWEST_PICTURE),
  );
  readonly #debugger = new Debugger(this.#viewer, this.#workspace);
  readonly #console = new Console(this.#viewer, this.#debugger, (place) =>
    this.#workspace.goTo(place),
  );
  readonly #toolbar = new Toolbar(this.#viewer.player, {
    open: () => this.#askOpen(),
    run: () => this.#run(true),
    configure: () => this.#configure(),
    share: () => void this.#share(),
    download: () => void downloadProgram(this.#root, this.#draft.program),
    setArguments: (args) => {
      this.#draft.program.args = args;
      this.#save(true);
    },
  });
  readonly #files: FileActions;
  #draft: Draft = { ...STARTER, id: "", saved: 0, edited: false };
  /** Whether the text differs from what ran, so that the run's line numbers no longer fit it. */
  #changed = false;
  /** The picture with which the draft opened. The session keeps what the learner chose since. */
  #opening: FigureOptions = {};
  /** Whether the learner has chosen anything in the picture. Until then, each run may choose. */
  #steered = false;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#files = new FileActions(root, this.#workspace, this.#notices);
    this.#layOut();
    this.#followRuns();
    this.#rememberPicture();
    acceptDrops(root, (files) => void this.#openFiles(files));
    addEventListener("hashchange", () => void this.#openLink());
    addEventListener("beforeunload", (event) => this.#drafts.atRisk && event.preventDefault());
    void this.#begin();
  }

  #layOut(): void {
    const fileBar = h(
      "div",
      { class: "ww-pane-bar" },
      this.#workspace.tabs.element,
      ...this.#files.buttons,
    );
    const source = h(
      "div",
      { class: "ww-source" },
      h("div", { class: "ww-files" }, fileBar, this.#workspace.element),
      splitter("Height of the editor", "horizontal", 66),
      this.#console.element,
    );
    offerMoreSettings(find(this.#picture, ".ww-fields"), this.#viewer.player);
    const divider = splitter("Width of the editor", "vertical", 48);
    const panes = h("div", { class: "ww-panes" }, source, divider, this.#picture);
    replace(this.#root, this.#toolbar.element, this.#notices.element, panes);
  }

  #followRuns(): void {
    const { player } = this.#viewer;
    player.on("result", (result) => !this.#changed && this.#workspace.showResult(result));
    // Options from a link that make no sense must not keep its program from running.
    player.on("refused", () => {
      if (Object.keys(this.#opening).length === 0) return;
      this.#opening = {};
      this.#draft.options = {};
      this.#run(false);
    });
    player.on("frame", ({ lines }) => {
      // Lines follow the picture into sight, but never from under the learner's cursor.
      const typing = this.#workspace.element.contains(document.activeElement);
      if (!this.#changed) this.#workspace.light(lines, !typing);
    });
  }

  #rememberPicture(): void {
    const { player } = this.#viewer;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const remember = async (): Promise<void> => {
      const draft = this.#draft;
      const picture = this.#steered && (await player.snapshot());
      if (!picture || draft !== this.#draft) return;
      draft.options = { ...picture, breakpoints: this.#workspace.list() };
      this.#drafts.saveOptions(draft);
    };
    player.on("steered", () => {
      this.#steered = true;
    });
    player.on("time", () => {
      clearTimeout(timer);
      timer = setTimeout(remember, REST_MS);
    });
  }

  async #begin(): Promise<void> {
    const { unreadable } = this.#drafts;
    if (unreadable > 0) {
      const text = `${plural(unreadable, "stored draft")} cannot be read by this version, and will be left alone.`;
      this.#notices.say("unreadable", "problem", text);
    }
    if (isShareFragment(location.hash)) await this.#openLink();
    else this.#openLast();
  }

  #openLast(): void {
    const last = this.#drafts.last();
    if (last) this.#resume(last);
    else this.#open(STARTER);
  }

  #askOpen(): void {
    showOpenDialog(this.#root, {
      drafts: this.#drafts,
      current: this.#draft,
      open: (project) => this.#open(project),
      openFiles: (files) => void this.#openFiles(files),
      resume: (draft) => this.#resume(draft),
    });
  }

  async #openLink(): Promise<void> {
    if (!isShareFragment(location.hash)) return;
    try {
      this.#open(await decodeFragment(location.hash));
    } catch (error) {
      if (this.#workspace.files.length === 0) this.#openLast();
      this.#notices.say("link", "problem", `This link cannot be opened: ${messageOf(error)}.`);
    }
  }

  /** Source files are a program of their own. Headers alone belong to the one that is open. */
  async #openFiles(chosen: File[]): Promise<void> {
    if (!chosen.some(({ name }) => isSource(toFileName(name)))) {
      await this.#files.add(chosen);
      if (this.#changed) this.#run(true);
      return;
    }
    const files = await this.#files.read(chosen, []);
    files.sort((a, b) => Number(isSource(b.name)) - Number(isSource(a.name)));
    if (!files[0]) return;
    this.#open({ ...STARTER, title: files[0].name, program: { ...STARTER.program, files } });
  }

  #open(project: Project): void {
    this.#resume(this.#drafts.create(project));
    this.#save(false);
  }

  #resume(draft: Draft): void {
    this.#draft = draft;
    this.#opening = { ...draft.options };
    this.#steered = false;
    this.#drafts.resume(draft);
    // From here on a reload must bring back the draft, with its edits, and not the link.
    if (isShareFragment(location.hash)) history.replaceState(null, "", location.pathname);
    for (const topic of ["fork", "undo", "share", "link"]) this.#notices.clear(topic);
    this.#toolbar.title = draft.title;
    this.#toolbar.args = draft.program.args;
    this.#workspace.replaceAll(draft.program.files);
    const breakpoints = breakpointsOf(draft);
    for (const breakpoint of breakpoints) this.#workspace.set({ condition: "", ...breakpoint });
    this.#debugger.showBreakpoints();
    if (breakpoints.length > 0) this.#console.show("debugger");
    this.#run(false);
  }

  #edited(): void {
    this.#changed = true;
    this.#console.markOutdated();
    this.#draft.program.files = this.#workspace.files;
    // A step of the old text means nothing in the new one.
    this.#opening.time = undefined;
    this.#save(true);
  }

  #breakpointsChanged(): void {
    this.#debugger.showBreakpoints();
    this.#draft.options.breakpoints = this.#workspace.list();
    this.#drafts.saveOptions(this.#draft);
  }

  #configure(): void {
    showSettingsDialog(this.#root, this.#draft, () => {
      this.#save(true);
      this.#run(true);
    });
  }

  #save(edited: boolean): void {
    this.#draft.edited ||= edited;
    const { failure, forked } = this.#drafts.save(this.#draft);
    this.#toolbar.title = this.#draft.title;
    if (forked) {
      const text =
        "Another tab changed this draft, so yours goes on as a copy. Both are under Open.";
      this.#notices.say("fork", "info", text);
    }
    if (failure) {
      const text = `Your work is not being saved: ${failure}. Use Share or Download to keep it.`;
      this.#notices.say("storage", "problem", text);
    } else this.#notices.clear("storage");
  }

  #run(keep: boolean): void {
    if (!this.#toolbar.checkArguments()) return;
    this.#changed = false;
    const { program } = this.#draft;
    const options = toOptions(program, this.#opening);
    this.#viewer.player.load({ files: program.files, options, keep });
  }

  async #share(): Promise<void> {
    const picture = (await this.#viewer.player.snapshot()) ?? this.#draft.options;
    const options = { ...picture, breakpoints: this.#workspace.list() };
    try {
      const fragment = await encodeFragment({ ...this.#draft, options });
      showShareDialog(this.#root, siteUrl("playground/") + fragment);
    } catch (error) {
      const text = `This program is too large for a link: ${messageOf(error)}. Download it instead.`;
      this.#notices.say("share", "problem", text);
    }
  }
}
