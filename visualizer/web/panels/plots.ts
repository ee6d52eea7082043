// The pictures that a script has made, as with `plt.show()`, under its output.
import type { Player } from "../engine/player.ts";
import type { WrittenFile } from "../protocol.ts";
import { h, replace } from "../ui/dom.ts";

/** The rest are among the run's files. */
const MAX_SHOWN = 12;
const TYPES: Record<string, string> = { png: "image/png", svg: "image/svg+xml" };

const typeOf = ({ name }: WrittenFile): string | undefined =>
  TYPES[/\.(png|svg)$/.exec(name)?.[1] ?? ""];

/** Opened in a tab of its own, a `blob:` address would give an SVG's scripts the site's origin. */
const dataUrl = (blob: Blob): Promise<string> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(blob);
  });

/** Scrolls the panel, and never the page. */
function bringIntoSight(image: HTMLElement): void {
  const panel = image.closest(".ww-panel");
  if (!panel) return;
  const [own, around] = [image.getBoundingClientRect(), panel.getBoundingClientRect()];
  panel.scrollTop += Math.max(0, Math.min(own.bottom - around.bottom, own.top - around.top));
}

export function plots(player: Player): HTMLElement {
  const element = h("div", { class: "ww-plots" });
  const imageOf = (file: WrittenFile, at: number): HTMLElement => {
    const image = h("img", { alt: file.name, onload: () => at === 0 && bringIntoSight(image) });
    player
      .file(file.name)
      .then((bytes) => dataUrl(new Blob([bytes], { type: typeOf(file) })))
      .then(
        (url) => image.setAttribute("src", url),
        () => image.remove(),
      );
    return image;
  };
  player.on("start", () => replace(element));
  player.on("result", ({ files }) => {
    if (!player.python || element.childElementCount > 0) return;
    replace(element, ...files.filter(typeOf).slice(0, MAX_SHOWN).map(imageOf));
  });
  return element;
}
