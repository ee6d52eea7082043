// Runs on every page, so it stays small: each element's code and words are fetched only where one appears.
import "./roles.css";
import "./styles/controls.css";
import "./styles/viewer.css";
import "./styles/figure.css";
import "./styles/editor.css";
import "./styles/panels.css";
import "./styles/playground.css";
import "./styles/files.css";
import "./styles/harness.css";
import "./styles/exercise.css";
import "./styles/languages.css";
import "./styles/profile.css";
import engineWords from "../../messages/en/engine.ftl";
import viewerWords from "../../messages/en/viewer.ftl";
import { canSimulate, prepareWorker } from "./engine/session.ts";
import { loadCatalogues } from "./text/load.ts";

interface Component {
  new (root: HTMLElement): unknown;
  /** Those that it needs beside the two that all share. */
  catalogues: string[];
}

async function start(root: HTMLElement, load: () => Promise<Component>): Promise<void> {
  const [Loaded] = await Promise.all([load(), loadCatalogues(engineWords, viewerWords)]);
  await loadCatalogues(...Loaded.catalogues);
  new Loaded(root);
}

/** The theme turns the page, or opens its search, on a plain letter or sign. */
function keepFromTheme(event: KeyboardEvent): void {
  if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
}

function define(name: string, load: () => Promise<Component>): void {
  class Element extends HTMLElement {
    #started: Promise<void> | undefined;

    connectedCallback(): void {
      this.addEventListener("keydown", keepFromTheme);
      this.#started ??= start(this, load);
    }
  }
  customElements.define(name, Element);
}

if (document.querySelector("warpwalk-figure, warpwalk-playground")) prepareWorker();

// Without WebAssembly a figure stays the still that it is.
if (canSimulate) define("warpwalk-figure", async () => (await import("./figure/figure.ts")).Figure);
else document.documentElement.classList.add("ww-stills-only");

define("warpwalk-playground", async () => (await import("./playground/playground.ts")).Playground);
define("warpwalk-exercise", async () => (await import("./exercise/exercise.ts")).Exercise);
define("warpwalk-progress", async () => (await import("./exercise/overview.ts")).Overview);

const lesson = location.pathname.match(/\/lessons\/([^/]+)\/(index\.html)?$/)?.[1];
if (lesson) void import("./exercise/record.ts").then(({ progress }) => progress.visit(lesson));
