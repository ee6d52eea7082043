// Runs in a notebook's page, once. It puts a live figure in the place of each cell's still, in a
// frame, where the notebook's styles and keys do not reach. python/warpwalk/notebook/ has the HTML.
import { watchVisibility } from "../ui/visibility.ts";
import { addressOf, type FigureFrame, fileOf } from "./handover.ts";

/** The element's name differs between builds, whose logs and runtimes must not mix. */
declare const ELEMENT: string;
declare const PACKED_FILES: Record<string, string>;

/** Takes gzip in base 64. */
function unpack(packed = ""): Response {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

async function unpackRuntime() {
  const entries = Object.entries(PACKED_FILES).map(
    async ([name, packed]) => [name, await unpack(packed).arrayBuffer()] as const,
  );
  const files = new Map(await Promise.all(entries));
  const style = addressOf(fileOf({ files }, "frame.css"), "text/css");
  const script = addressOf(fileOf({ files }, "frame.js"), "text/javascript");
  const head = `<link rel="stylesheet" href="${style}"><script defer src="${script}"></script>`;
  return { files, page: `<!doctype html><html lang="en"><meta charset="utf-8">${head}` };
}

let runtime: ReturnType<typeof unpackRuntime> | undefined;

class Output extends HTMLElement {
  #started: Promise<void> | undefined;

  connectedCallback(): void {
    this.style.cssText = "display:block;position:relative;max-width:760px;width:100%;margin:8px 0";
    watchVisibility(this, (visible) => {
      if (visible) this.#started ??= this.#start();
    });
  }

  async #start(): Promise<void> {
    runtime ??= unpackRuntime();
    const { files, page } = await runtime;
    const spec = await unpack(this.dataset.spec).json();
    const log = await unpack(this.dataset.log).arrayBuffer();
    const still = this.firstElementChild;
    const frame = document.createElement("iframe") as FigureFrame;
    const shown = "display:block;width:100%;border:0;color-scheme:light";
    const resize = (height: number): void => {
      still?.remove();
      frame.style.cssText = `${shown};height:${height}px`;
    };
    frame.style.cssText = `${shown};position:absolute;top:0;visibility:hidden`;
    frame.warpwalk = { files, log, spec, resize };
    frame.title = spec.title;
    frame.srcdoc = page;
    this.append(frame);
  }
}

if (!customElements.get(ELEMENT)) customElements.define(ELEMENT, Output);
