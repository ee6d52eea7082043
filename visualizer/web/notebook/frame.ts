// The figure under a notebook's cell, with the cell's code, whose running line it lights.
import "./frame.css";
import engineWords from "../../../messages/en/engine.ftl";
import viewerWords from "../../../messages/en/viewer.ftl";
import { breakpointList } from "../figure/breakpoint_list.ts";
import { Listing } from "../figure/listing.ts";
import { Debugger } from "../panels/debugger.ts";
import { stillWidth, Viewer, viewerSlots } from "../picture/viewer.ts";
import { loadCatalogues } from "../text/load.ts";
import { h } from "../ui/dom.ts";
import type { FigureFrame } from "./handover.ts";

const { spec, resize } = (frameElement as FigureFrame).warpwalk;

/** Without the magic's own line. */
function code(text: string): HTMLElement {
  const scroller = h("code", { tabindex: 0 });
  for (const [at, line] of text.trimEnd().split("\n").entries())
    if (at > 0) scroller.append(h("span", { "data-line": at + 1 }, `${line}\n`));
  return h("div", { class: "ww-code" }, h("div", { class: "highlight" }, h("pre", {}, scroller)));
}

/** Jupyter and VS Code each say on the page's body whether their theme is dark. */
function followTheme(): void {
  const { body } = parent.document;
  const follow = (): void => {
    const dark = body.matches('[data-jp-theme-light="false"], .vscode-dark');
    document.body.dataset.mdColorScheme = dark ? "slate" : "default";
  };
  const observer = new MutationObserver(follow);
  observer.observe(body, { attributes: true });
  addEventListener("pagehide", () => observer.disconnect());
  follow();
}

async function start(): Promise<void> {
  followTheme();
  // The site's fonts are optional: one that is not ready at its first use is never used.
  const fonts = [...document.fonts].map((font) => font.load());
  await Promise.all([loadCatalogues(engineWords, viewerWords), ...fonts]);
  const { files, options, height, title } = spec;
  const listing = code(files[0]?.text ?? "");
  const figure = document.createElement("warpwalk-figure");
  figure.className = "ww-viewer";
  figure.append(...viewerSlots(), listing);
  document.body.className = "md-typeset";
  document.body.append(figure);

  const viewer = new Viewer(figure, title, stillWidth);
  const { player } = viewer;
  new Listing(listing, files, "").link(viewer);
  if (options.debugger) {
    const panel = new Debugger(viewer, breakpointList(options.breakpoints ?? []));
    figure.append(h("div", { class: "ww-debugger" }, panel.element));
    player.variables = true;
  }
  // A program that needs a file of the notebook's folder is rejected here, and keeps its still.
  const sizes = new ResizeObserver(() => resize(figure.offsetHeight));
  player.on("frame", () => {
    if (player.rejected || document.body.dataset.live) return;
    document.body.dataset.live = "true";
    resize(figure.offsetHeight);
    sizes.observe(figure);
  });
  player.load({ files, options, height });
}

void start();
