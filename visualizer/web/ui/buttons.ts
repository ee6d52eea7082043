// Buttons and their icons, which are strokes on a 24 by 24 grid.
import { h } from "./dom.ts";

const ICONS = {
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  stop: "M7 7h10v10H7z",
  back: "M14.5 6l-6 6 6 6",
  forward: "M9.5 6l6 6-6 6",
  edit: "M4 20l1-4.5L16 4.5 19.5 8 8.5 19zM13.5 7l3.5 3.5",
  reset: "M4.5 12a7.5 7.5 0 1 0 2.5-5.6L4.5 9M4.5 4v5h5",
  open: "M10 5H5v14h14v-5M14 4h6v6M20 4l-9 9",
  folder: "M3.5 6h6l2 2.5h9V19h-17z",
  link: "M9.5 14.5l5-5M11 6.5l1-1a4.6 4.6 0 0 1 6.5 6.5l-1 1M13 17.5l-1 1A4.6 4.6 0 0 1 5.5 12l1-1",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
  settings: "M4 8h9M17 8h3M4 16h3M11 16h9M15 5.5v5M9 13.5v5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  shuffle: "M4 7h3l9 10h4M4 17h3l9-10h4M17.5 4.5L20 7l-2.5 2.5M17.5 14.5L20 17l-2.5 2.5",
  check: "M5 12.5l4.5 4.5L19 7.5",
};

export type Icon = keyof typeof ICONS;

const SVG = "http://www.w3.org/2000/svg";

export function icon(name: Icon): SVGElement {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", `ww-icon ww-icon-${name}`);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

/** `plain` and `primary` show the label; `icon` keeps it for tooltips and screen readers. */
type Look = "plain" | "primary" | "icon";

export function relabel(target: HTMLElement, label: string, name?: Icon): void {
  if (target.textContent === label) return;
  target.replaceChildren(...(name ? [icon(name)] : []), h("span", {}, label));
  if (target.classList.contains("ww-button-icon")) target.title = label;
}

export function button(
  label: string,
  name: Icon | undefined,
  onclick: (() => void) | undefined,
  look: Look = "plain",
): HTMLButtonElement {
  const element = h("button", { type: "button", class: `ww-button ww-button-${look}`, onclick });
  relabel(element, label, name);
  return element;
}
