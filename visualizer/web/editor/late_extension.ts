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
      (extension) => {
        if (loading === this.#loading)
          view.dispatch({ effects: this.#compartment.reconfigure(extension) });
      },
      () => loading === this.#loading && this.expire(),
    );
  }

  /**
   * Lets the next `load` replace it. It stays until then, since the timers of CodeMirror's
   * completion outlive its removal, and throw if they find no state.
   */
  expire(): void {
    this.#loading = undefined;
  }
}
