// The code under a figure or an exercise: the page's own listing, until someone wants to edit it.
import type { Editor } from "../editor/editor.ts";
import { isProblem } from "../panels/findings.ts";
import type { Viewer } from "../picture/viewer.ts";
import { isScript } from "../program/language.ts";
import { cutPart, type Part } from "../program/parts.ts";
import type { Finding, LineNote, Place, SourceFile } from "../protocol.ts";
import { loadCatalogues } from "../text/load.ts";
import { h } from "../ui/dom.ts";
import { Emitter } from "../ui/emitter.ts";
import { attributesOf } from "../ui/line_notes.ts";

async function loadEditor(): Promise<typeof import("../editor/editor.ts")> {
  const editor = await import("../editor/editor.ts");
  await loadCatalogues(...editor.Editor.catalogues);
  return editor;
}

export class Listing extends Emitter<{ change: string; run: undefined }> {
  readonly #host: HTMLElement;
  readonly #files: SourceFile[];
  readonly #part: Part;
  readonly #defines: string[];
  #editor: Editor | undefined;
  #findings: Finding[] = [];
  #costs: LineNote[] = [];
  #lit: number[] = [];
  /** The picture of this text. An edit parts them until the next run, as lines may have moved. */
  #viewer: Viewer | undefined;

  /** The part is one of the first file's. Without a name, it is that whole file. */
  constructor(host: HTMLElement, files: SourceFile[], part: string, defines: string[] = []) {
    super();
    this.#host = host;
    this.#files = files;
    this.#defines = defines;
    this.#part = cutPart(files[0]?.text ?? "", part);
    host.addEventListener("click", ({ target }) => {
      const row = (target as Element).closest<HTMLElement>("[data-line]");
      if (row && getSelection()?.isCollapsed) this.#choose(Number(row.dataset.line));
    });
  }

  get original(): string {
    return this.#part.body;
  }

  get edited(): boolean {
    return this.text !== this.original;
  }

  get text(): string {
    return this.#editor?.text ?? this.#part.body;
  }

  /** The program with the reader's text in place of the part. */
  get files(): SourceFile[] {
    const text = this.#part.before + this.text + this.#part.after;
    return this.#files.map((file, at) => (at === 0 ? { ...file, text } : file));
  }

  /** Downloads the editor, and puts it in the listing's place. Rejects if that fails. */
  async edit(savedText: () => string | undefined): Promise<void> {
    const { Editor } = await loadEditor();
    if (this.#editor) return;
    const parent = this.#host.appendChild(h("div", { class: "ww-editor" }));
    this.#editor = new Editor(parent, savedText() ?? this.original, {
      firstLine: this.#part.firstLine,
      python: isScript(this.#files[0]?.name ?? ""),
      place: {
        program: () => ({ files: this.files, defines: this.#defines }),
        file: () => this.#files[0]?.name ?? "",
      },
      onChange: (text) => {
        this.#viewer = undefined;
        this.emit("change", text);
      },
      onRun: () => this.run(),
      onLine: (line) => this.#choose(line),
    });
    this.#editor.light(this.#lit);
    if (this.#lit[0] !== undefined) this.#reveal(this.#lit[0]);
    this.#editor.showProblems(this.#findings);
    this.#editor.showNotes(this.#costs);
  }

  /** Lights the lines that a picture shows, and lets a chosen line move the picture. */
  link(viewer: Viewer): void {
    const { player } = viewer;
    player.on("start", () => {
      this.#viewer = viewer;
    });
    player.on("frame", ({ lines }) => this.#viewer && this.#light(lines));
    player.on("result", ({ findings, lines }) => {
      if (!this.#viewer) return;
      this.#mark(findings.filter(isProblem));
      this.#markCosts(lines.filter(({ share }) => share));
    });
  }

  /** Takes away what the last picture marked. */
  unlink(): void {
    this.#viewer = undefined;
    this.#mark([]);
    this.#markCosts([]);
    this.#light([]);
  }

  focus(): void {
    this.#editor?.focus();
  }

  run(): void {
    this.emit("run", undefined);
  }

  replace(text: string): void {
    this.#editor?.replaceText(text);
  }

  goTo(place: Place): void {
    for (const { line } of this.#here([place])) {
      this.#editor?.focus(line);
      this.#reveal(line);
    }
  }

  #light(places: readonly Place[]): void {
    const lines = this.#here(places).map(({ line }) => line);
    if (lines.join() === this.#lit.join()) return;
    this.#lit = lines;
    this.#editor?.light(lines);
    for (const row of this.#host.querySelectorAll<HTMLElement>("[data-line]")) {
      row.classList.toggle("ww-lit", lines.includes(Number(row.dataset.line)));
    }
    if (lines[0] !== undefined) this.#reveal(lines[0]);
  }

  #mark(findings: readonly Finding[]): void {
    this.#findings = this.#here(findings);
    this.#editor?.showProblems(this.#findings);
    this.#editor?.light(this.#lit);
  }

  #markCosts(costs: readonly LineNote[]): void {
    this.#eachCostlyRow((row, name) => row.removeAttribute(name));
    this.#costs = this.#here(costs);
    this.#eachCostlyRow((row, name, value) => row.setAttribute(name, value));
    this.#editor?.showNotes(this.#costs);
  }

  #eachCostlyRow(visit: (row: Element, attribute: string, value: string) => void): void {
    for (const cost of this.#costs) {
      const row = this.#host.querySelector(`[data-line="${cost.line}"]`);
      if (row)
        for (const [name, value] of Object.entries(attributesOf(cost))) visit(row, name, value);
    }
  }

  #choose(line: number): void {
    this.#viewer?.showLine({ file: this.#files[0]?.name ?? "", line });
  }

  #here<T extends Place>(places: readonly T[]): T[] {
    return places.filter(({ file }) => file === this.#files[0]?.name);
  }

  /** Scrolls a long listing, and never the page. */
  #reveal(line: number): void {
    this.#editor?.reveal(line);
    const row = this.#host.querySelector<HTMLElement>(`[data-line="${line}"]`);
    const scroller = row?.closest("code");
    if (!row || !scroller) return;
    const top = row.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
    if (top < 0 || top + row.offsetHeight > scroller.clientHeight) {
      scroller.scrollTop += top - scroller.clientHeight / 3;
    }
  }
}
