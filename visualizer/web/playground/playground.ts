// <warpwalk-playground>: joins the editors, the picture and the panels around one draft.

import filesWords from "../../../messages/en/files.ftl";
import harnessedWords from "../../../messages/en/harnessed.ftl";
import joinWords from "../../../messages/en/join.ftl";
import pinningWords from "../../../messages/en/pinning.ftl";
import playgroundWords from "../../../messages/en/playground.ftl";
import storeWords from "../../../messages/en/store.ftl";
import { Editor } from "../editor/editor.ts";
import { Debugger } from "../panels/debugger.ts";
import { Viewer, viewerSlots } from "../picture/viewer.ts";
import { dataOf, setData } from "../program/data.ts";
import { isPython } from "../program/language.ts";
import { isSource, type Project, toFileName } from "../program/program.ts";
import { breakpointsOf } from "../program/project.ts";
import { chiefFirst, misnamed } from "../program/recognition.ts";
import { defineWords } from "../program/words.ts";
import type { Result } from "../protocol.ts";
import { type Draft, Drafts } from "../store/drafts.ts";
import { decodeFragment, encodeWithData, isShareFragment } from "../store/link.ts";
import { askToKeepStorage, local, session } from "../store/storage.ts";
import { msg } from "../text/msg.ts";
import { find, h, messageOf, replace, siteUrl } from "../ui/dom.ts";
import { acceptDrops } from "../ui/files.ts";
import { Notices } from "../ui/notices.ts";
import { Console } from "./console.ts";
import { DataFiles } from "./data_files.ts";
import { fillDataPane } from "./data_pane.ts";
import { downloadProgram, downloadScript } from "./download.ts";
import { FileActions } from "./file_actions.ts";
import { Harnessing, type Owner, type Rerun } from "./harnessing.ts";
import { offerMoreSettings } from "./more_settings.ts";
import { showOpenDialog } from "./open_dialog.ts";
import { ProfileBar } from "./profile_bar.ts";
import { Runs } from "./runs.ts";
import { scheduleTrials } from "./schedules.ts";
import { ScriptHarness } from "./script_harness.ts";
import { showSettingsDialog } from "./settings_dialog.ts";
import { showShareDialog } from "./share_dialog.ts";
import { splitter } from "./splitter.ts";
import { starter } from "./starter.ts";
import { Toolbar } from "./toolbar.ts";
import { Workspace } from "./workspace.ts";

const NARROWEST_PICTURE = 300;
/** How long Share waits for the picture of a program that has changed. */
const SHARE_PATIENCE_MS = 2000;

export class Playground {
  static readonly catalogues = [
    ...Editor.catalogues,
    filesWords,
    harnessedWords,
    joinWords,
    pinningWords,
    playgroundWords,
    storeWords,
  ];
  readonly #root: HTMLElement;
  readonly #drafts = new Drafts(local, session);
  readonly #notices = new Notices();
  readonly #data = new DataFiles(this.#notices);
  readonly #workspace = new Workspace({
    program: () => {
      const { files, defines } = this.#draft.program;
      return { files, defines: defineWords(defines) };
    },
    onChange: () => {
      this.#draft.program.files = this.#workspace.files;
      this.#filesChanged();
    },
    onData: () => this.#dataChanged(),
    onPane: (pane, file) =>
      void fillDataPane(pane, file, this.#data, this.#python, () => void this.#files.shrink(file)),
    // The editor is still in the middle of the paste.
    onPaste: () => queueMicrotask(() => this.#recognise()),
    onRun: () => this.#run(),
    onLine: (place) => !this.#runs.outdated && this.#viewer.showLine(place),
    onBreakpoints: () => this.#breakpointsChanged(),
    onFront: (own) => {
      this.#files.changeable = own;
    },
  });
  readonly #picture = h("div", { class: "ww-picture ww-viewer" }, ...viewerSlots());
  readonly #viewer = new Viewer(
    this.#picture,
    msg("playground-picture"),
    (available) => Math.max(Math.floor(available), NARROWEST_PICTURE),
    (place) => this.#workspace.goTo(place),
  );
  readonly #runs = new Runs(this.#viewer.player, (program) => this.#data.attachments(program));
  readonly #debugger = new Debugger(this.#viewer, this.#workspace, () => this.#catchUp());
  readonly #owner: Owner = {
    program: () => this.#draft.program,
    rerun: (changes) => this.#rerun(changes),
    catchUp: () => this.#catchUp(),
    outdated: () => this.#runs.outdated,
    offerUndo: (text, undo, label) => this.#offerUndo(text, undo, label),
  };
  readonly #console = new Console(
    this.#viewer,
    this.#debugger,
    (place) => this.#workspace.goTo(place),
    scheduleTrials(this.#viewer.player, this.#notices, this.#owner),
  );
  readonly #profileBar = new ProfileBar(
    this.#viewer.player,
    this.#workspace,
    this.#notices,
    this.#owner,
  );
  readonly #scriptHarness = new ScriptHarness(this.#viewer.player, this.#workspace, this.#owner);
  readonly #toolbar = new Toolbar(this.#viewer.player, {
    open: () => this.#askOpen(),
    run: () => this.#run(),
    configure: () => this.#configure(),
    share: () => void this.#share(),
    download: () => void this.#download(),
    setArguments: (args) => {
      if (args) this.#draft.program.args = args;
      this.#edited();
    },
  });
  readonly #files: FileActions;
  readonly #harnessing: Harnessing;
  #draft: Draft = { ...starter(), id: "", saved: 0, edited: false };

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#files = new FileActions(root, this.#workspace, this.#data, this.#notices, this.#owner);
    this.#harnessing = new Harnessing(root, this.#viewer.player, this.#workspace, this.#owner);
    this.#layOut();
    this.#followRuns();
    root.dataset.drop = msg("playground-drop");
    acceptDrops(root, (files) => void this.#openFiles(files));
    addEventListener("hashchange", () => void this.#openLink());
    addEventListener("beforeunload", (event) => {
      const isNeeded = (id: string): boolean => this.#drafts.needs(id);
      if (this.#drafts.atRisk || this.#data.atRisk(isNeeded)) event.preventDefault();
    });
    void this.#begin();
  }

  get #python(): boolean {
    return isPython(this.#draft.program.files);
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
      splitter(msg("playground-editor-height"), "horizontal", 66),
      this.#console.element,
    );
    offerMoreSettings(find(this.#picture, ".ww-fields"), this.#viewer.player);
    this.#picture.prepend(this.#harnessing.element, this.#scriptHarness.element);
    find(this.#picture, ".ww-stage").before(this.#profileBar.element);
    const divider = splitter(msg("playground-editor-width"), "vertical", 48);
    const panes = h("div", { class: "ww-panes" }, source, divider, this.#picture);
    replace(this.#root, this.#toolbar.element, this.#notices.element, panes);
  }

  #followRuns(): void {
    const { player } = this.#viewer;
    let last: Result | undefined;
    player.on("start", () => {
      last = undefined;
      this.#root.classList.add("ww-awaiting");
      showAge(this.#runs.outdated);
    });
    player.on("refused", () => this.#workspace.clearResult(true));
    player.on("result", (result) => {
      last = result;
      this.#root.classList.remove("ww-awaiting");
      if (!this.#runs.outdated) this.#workspace.showResult(result);
    });
    player.on("frame", ({ lines }) => {
      // Lines follow the picture into sight, but never from under the learner's cursor.
      const typing = this.#workspace.element.contains(document.activeElement);
      if (!this.#runs.outdated) this.#workspace.light(lines, !typing);
    });
    const showAge = (outdated: boolean): void => {
      this.#viewer.stale = outdated ? msg("playground-outdated") : undefined;
      this.#console.outdated = outdated;
      if (outdated) this.#workspace.clearResult(false);
      else if (last && player.phase === "ready") this.#workspace.showResult(last);
    };
    this.#runs.on("outdated", showAge);
    this.#runs.on("picture", (picture) => {
      this.#draft.options = { ...picture, breakpoints: this.#workspace.list() };
      this.#drafts.saveOptions(this.#draft);
    });
  }

  async #begin(): Promise<void> {
    const { unreadable } = this.#drafts;
    if (unreadable > 0) {
      const text = msg("playground-unreadable", { count: unreadable });
      this.#notices.say("unreadable", "problem", text);
    }
    if (isShareFragment(location.hash)) await this.#openLink();
    else this.#openLast();
    await this.#data.contents.sweep((id) => this.#drafts.needs(id));
  }

  #openLast(): void {
    const last = this.#drafts.last();
    if (last) this.#resume(last);
    else this.#open(this.#drafts.create(starter()));
  }

  #askOpen(): void {
    showOpenDialog(this.#root, {
      drafts: this.#drafts,
      current: this.#draft,
      open: (project) => this.#open(this.#drafts.create(project)),
      openFiles: (files) => void this.#openFiles(files),
      resume: (draft) => this.#resume(draft),
      deleted: (title, run) =>
        this.#notices.offer(msg("playground-deleted", { title }), {
          label: msg("viewer-undo"),
          run,
        }),
    });
  }

  async #openLink(): Promise<void> {
    if (!isShareFragment(location.hash)) return;
    try {
      const { contents = [], ...project } = await decodeFragment(location.hash);
      for (const bytes of contents) this.#data.contents.add(bytes);
      this.#open(this.#drafts.adopt(project));
    } catch (error) {
      if (this.#workspace.files.length === 0) this.#openLast();
      this.#notices.say("link", "problem", msg("playground-bad-link", { cause: messageOf(error) }));
    }
  }

  /** Source files are a program of their own. Headers and data alone belong to the one that is open. */
  async #openFiles(chosen: File[]): Promise<void> {
    if (!chosen.some(({ name }) => isSource(toFileName(name)))) {
      await this.#files.add(chosen);
      await this.#catchUp();
      return;
    }
    const { files: read, data } = await this.#files.read(chosen, { files: [], data: [] });
    const files = chiefFirst(read);
    if (!files[0]) return;
    const program = { ...starter().program, files };
    setData(program, data);
    const project: Project = { title: files[0].name, program, options: {} };
    this.#open(this.#drafts.adopt(project));
  }

  #open(draft: Draft): void {
    this.#resume(draft);
    this.#save();
  }

  #resume(draft: Draft): void {
    this.#draft = draft;
    this.#drafts.resume(draft);
    // From here on a reload must bring back the draft, with its edits, and not the link.
    if (isShareFragment(location.hash)) history.replaceState(null, "", location.pathname);
    for (const topic of ["fork", "share", "link"]) this.#notices.clear(topic);
    this.#profileBar.forgetSizes();
    this.#toolbar.title = draft.title;
    this.#toolbar.args = draft.program.args;
    const breakpoints = breakpointsOf(draft);
    this.#data.follow(dataOf(draft.program));
    this.#workspace.replaceAll(draft.program.files, dataOf(draft.program), breakpoints);
    this.#debugger.showBreakpoints();
    if (breakpoints.length > 0) this.#console.show("debugger");
    this.#runs.open(draft.program, draft.options);
  }

  /** The offer outlasts opening another program, and then goes back to this one. */
  #offerUndo(text: string, undo: () => void, label = msg("viewer-undo")): void {
    const draft = this.#draft;
    const run = (): void => {
      if (this.#draft.id !== draft.id)
        this.#resume(this.#drafts.list().find(({ id }) => id === draft.id) ?? draft);
      undo();
    };
    this.#notices.offer(text, { label, run });
  }

  /** New files are tried afresh, since sizes that suited the old could hide a mistake. */
  #filesChanged(): void {
    // Two profiles, though, compare only at one size.
    if (
      !this.#viewer.player.state?.profile &&
      this.#harnessing.areSliders(this.#draft.program.args)
    ) {
      this.#draft.program.args = [];
      this.#toolbar.args = [];
    }
    this.#edited();
  }

  #dataChanged(): void {
    setData(this.#draft.program, this.#workspace.data);
    this.#data.follow(this.#workspace.data);
    this.#filesChanged();
  }

  #edited(): void {
    this.#profileBar.forgetSizes();
    this.#runs.compare(this.#toolbar.readable ? this.#draft.program : undefined);
    // A step of the old program means nothing in the new one.
    if (this.#runs.outdated) this.#draft.options.time = undefined;
    this.#draft.edited = true;
    this.#save();
  }

  #breakpointsChanged(): void {
    this.#debugger.showBreakpoints();
    const before = breakpointsOf(this.#draft);
    const now = this.#workspace.list();
    this.#draft.options.breakpoints = now;
    this.#draft.edited = true;
    this.#save();
    for (const gone of now.length < before.length ? before : []) {
      const { file = this.#workspace.current, condition } = gone;
      if (!condition || !this.#workspace.has(file)) continue;
      if (now.some((each) => each.condition === condition)) continue;
      const text = msg("playground-breakpoint-removed", { line: gone.line });
      this.#offerUndo(text, () => this.#workspace.set(gone));
    }
  }

  #configure(): void {
    showSettingsDialog(this.#root, this.#draft, {
      apply: ({ title, ...settings }) => {
        this.#draft.title = title;
        Object.assign(this.#draft.program, settings);
        this.#edited();
        this.#run();
      },
      abandon: (reopen) =>
        this.#offerUndo(msg("playground-settings-not-saved"), reopen, msg("playground-reopen")),
    });
  }

  #save(): void {
    const { failure, forked } = this.#drafts.save(this.#draft);
    this.#toolbar.title = this.#draft.title;
    if (forked) {
      const text = msg("playground-forked");
      this.#notices.say("fork", "info", text);
    }
    if (failure) {
      const text = msg("playground-not-saved", { cause: failure });
      this.#notices.say("storage", "problem", text);
    } else if (this.#drafts.atRisk) {
      const text = msg("playground-draft-at-risk");
      this.#notices.say("storage", "problem", text);
    } else this.#notices.clear("storage");
  }

  /** Names the file for the language that it is in. Half-typed text could look like either. */
  #recognise(): void {
    const { from, to } = misnamed(this.#workspace.files) ?? {};
    if (from && to && !this.#workspace.has(to)) this.#workspace.rename(from, to);
  }

  #run(): void {
    if (!this.#toolbar.checkArguments()) return;
    this.#recognise();
    if (this.#draft.edited) askToKeepStorage();
    this.#runs.again(this.#draft.program);
  }

  #rerun({ function: chosen, ...settings }: Rerun): void {
    Object.assign(this.#draft.program, settings);
    if (settings.args) this.#toolbar.args = settings.args;
    if (chosen) {
      this.#draft.options.function = chosen;
      this.#runs.chooseFunction(chosen);
    }
    this.#edited();
    this.#run();
  }

  /** Runs a program that has changed. Resolves to whether the picture is then of it. */
  async #catchUp(): Promise<boolean> {
    if (this.#runs.outdated) this.#run();
    await this.#viewer.player.settled();
    return !this.#runs.outdated;
  }

  async #download(): Promise<void> {
    this.#recognise();
    if (this.#python) return downloadScript(await this.#scriptHarness.completed(), this.#data);
    return downloadProgram(this.#root, this.#draft.program, this.#data, this.#harnessing.current);
  }

  async #share(): Promise<void> {
    if (!this.#toolbar.checkArguments()) return;
    const patience = new Promise((resolve) => setTimeout(resolve, SHARE_PATIENCE_MS));
    await Promise.race([this.#catchUp(), patience]);
    const picture = await this.#runs.picture();
    const options = { ...picture, breakpoints: this.#workspace.list() };
    try {
      const project = { ...this.#draft, options };
      const { fragment, left } = await encodeWithData(project, (id) => this.#data.contents.get(id));
      showShareDialog(this.#root, siteUrl("playground/") + fragment, picture !== undefined, left);
    } catch (error) {
      const text = msg("playground-too-large-to-share", { cause: messageOf(error) });
      this.#notices.say("share", "problem", text);
    }
  }
}
