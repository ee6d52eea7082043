// A part of an editor that is downloaded while the editor is in use.
import { Compartment, type Extension } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

export class LateExtension {
  readonly #compartment = new Compartment();
  readonly place = this.#compartment.of([]);
  #loading: Promise<Extension> | undefined;

  /** Does nothing while one is loaded or on its way. After a failure, it tries again. */
  load(view: EditorView, fetch: () => Promise<Extension>): void {
    if (this.#loading) return;
    const loading = fetch();
    this.#loading = loading;
    loading.then(
      (extension) => loading === this.#loading && this.#put(view, extension),
      () => loading === this.#loading && this.unload(view),
    );
  }

  unload(view: EditorView): void {
    this.#loading = undefined;
    this.#put(view, []);
  }

  #put(view: EditorView, extension: Extension): void {
    view.dispatch({ effects: this.#compartment.reconfigure(extension) });
  }
}
