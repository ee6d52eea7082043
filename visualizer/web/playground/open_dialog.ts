// The Open dialog: the learner's drafts and edits, and every sample of the course, to search.
import type { Project } from "../program/program.ts";
import { type FigureSpec, toProject } from "../program/project.ts";
import type { Draft, Drafts } from "../store/drafts.ts";
import { type Edit, Edits } from "../store/edits.ts";
import { local } from "../store/storage.ts";
import { msg } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { showDialog } from "../ui/dialog.ts";
import { h, replace, siteUrl } from "../ui/dom.ts";
import { chooseFiles } from "../ui/files.ts";
import { pythonStarters } from "./python_starters.ts";
import { bareStarters, type Starter, starter } from "./starter.ts";

type Sample = FigureSpec & { group: string; summary: string };

export interface Opener {
  drafts: Drafts;
  current: Draft;
  open: (project: Project) => void;
  openFiles: (files: File[]) => void;
  resume: (draft: Draft) => void;
  /** Something was still deleted when the dialog closed. */
  deleted: (title: string, restore: () => void) => void;
}

async function fetchSamples(): Promise<Sample[]> {
  const response = await fetch(siteUrl("assets/samples.json"));
  const { samples }: { samples: Sample[] } = await response.json();
  return samples;
}

const when = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

function entry(
  title: string,
  detail: string,
  onclick: () => void,
  extra?: Node | false,
): HTMLElement {
  const label = [h("b", {}, title), h("small", {}, detail)];
  return h("li", {}, h("button", { type: "button", class: "ww-entry", onclick }, ...label), extra);
}

const section = (title: string, entries: HTMLElement[]): HTMLElement =>
  h("section", {}, h("b", {}, title), h("ul", { "aria-label": title }, ...entries));

/** The button turns into its own undo, which `pending` holds until it is used. */
function deleteButton(
  title: string,
  erase: () => void,
  restore: () => void,
  pending: Map<() => void, string>,
): HTMLElement {
  const undo = button(msg("playground-undo-delete"), undefined, () => {
    restore();
    pending.delete(restore);
    undo.replaceWith(remove);
    remove.focus();
  });
  const onclick = (): void => {
    erase();
    pending.set(restore, title);
    remove.replaceWith(undo);
    undo.focus();
  };
  const remove = button(msg("playground-delete", { title }), "close", onclick, "icon");
  return remove;
}

function filter(list: HTMLElement, query: string): void {
  const words = query.toLowerCase().split(/\s+/);
  for (const group of list.querySelectorAll("section")) {
    const items = [...group.querySelectorAll("li")];
    for (const item of items) {
      const text = `${group.firstChild?.textContent} ${item.textContent}`.toLowerCase();
      item.hidden = !words.every((word) => text.includes(word));
    }
    group.hidden = items.every((item) => item.hidden);
  }
}

export function showOpenDialog(root: HTMLElement, opener: Opener): void {
  const { drafts, current } = opener;
  const deleted = new Map<() => void, string>();
  const closing = (action: () => void) => (): void => {
    dialog.close();
    action();
  };
  const draftEntry = (draft: Draft): HTMLElement => {
    const isOpen = draft.id === current.id;
    const detail = msg(isOpen ? "playground-open-draft" : "playground-draft", {
      files: draft.program.files.length,
      time: when(draft.saved),
    });
    const resume = closing(() => opener.resume(draft));
    return entry(
      draft.title,
      detail,
      resume,
      !isOpen &&
        deleteButton(
          draft.title,
          () => drafts.remove(draft.id),
          () => drafts.restore(draft),
          deleted,
        ),
    );
  };
  const edits = new Edits(local);
  const editEntry = ({ id, edit }: { id: string; edit: Edit }): HTMLElement => {
    const { title, program, options, saved } = edit;
    return entry(
      title,
      msg("playground-edit", { file: program.files[0]?.name ?? "", time: when(saved) }),
      closing(() => opener.open({ title, program, options })),
      deleteButton(
        title,
        () => edits.save(id, null),
        // If the room has been taken meanwhile, it comes back as a draft.
        () => edits.save(id, edit) && drafts.restore(drafts.adopt({ title, program, options })),
        deleted,
      ),
    );
  };
  const starterEntry = ({ summary, project }: Starter): HTMLElement =>
    entry(
      project.title,
      summary,
      closing(() => opener.open(project)),
    );
  const sampleEntry = (sample: Sample): HTMLElement =>
    entry(
      sample.title,
      sample.summary,
      closing(() => opener.open(toProject(sample))),
    );

  const own = drafts.list().filter((draft) => draft.edited);
  const edited = edits.list();
  const samples = h("div", {}, h("p", { class: "ww-empty" }, msg("playground-loading-samples")));
  const list = h(
    "div",
    { class: "ww-entries" },
    own.length > 0 && section(msg("playground-drafts"), own.map(draftEntry)),
    edited.length > 0 && section(msg("playground-edits"), edited.map(editEntry)),
    own.length + edited.length > 0 &&
      h("small", { class: "ww-caution" }, msg("playground-keep-a-copy")),
    section(msg("harnessed-starters"), bareStarters().map(starterEntry)),
    section(msg("playground-python-starters"), pythonStarters().map(starterEntry)),
    samples,
  );
  const search = h("input", {
    type: "search",
    placeholder: msg("playground-search"),
    "aria-label": msg("playground-search"),
    oninput: () => filter(list, search.value),
  });
  const actions = h(
    "div",
    { class: "ww-actions" },
    search,
    button(
      msg("playground-new"),
      "plus",
      closing(() => opener.open(starter())),
    ),
    button(
      msg("playground-from-computer"),
      "upload",
      closing(() => chooseFiles(true, opener.openFiles)),
    ),
  );
  const dialog = showDialog(root, msg("playground-open"), actions, list);
  dialog.classList.add("ww-dialog-large");
  dialog.addEventListener("close", () => {
    for (const [restore, title] of deleted) opener.deleted(title, restore);
  });

  fetchSamples().then(
    (all) => {
      const groups = [...new Set(all.map(({ group }) => group))].map((group) => {
        const members = all.filter((sample) => sample.group === group);
        return section(group.replaceAll("-", " "), members.map(sampleEntry));
      });
      replace(samples, ...groups);
      filter(list, search.value);
    },
    () => replace(samples, h("p", { class: "ww-empty" }, msg("playground-no-samples"))),
  );
}
