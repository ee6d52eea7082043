// Sets pictures in the site's fonts, and measures where their text really lies.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Browser, Page } from "playwright-core";

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Label extends Box {
  text: string;
}

export interface Measured {
  bounds: Box;
  labels: Label[];
  /** The cards, tabs and cells: every box with round corners. */
  containers: Box[];
}

const INTER = "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";
/** Glyphs reach this far past their advance, and neighbours may touch. */
const TOLERANCE = 1;

export async function pageWithFonts(browser: Browser): Promise<Page> {
  const page = await browser.newPage();
  await page.addStyleTag({ path: fileURLToPath(import.meta.resolve("../../web/roles.css")) });
  const font = readFileSync(new URL(import.meta.resolve(INTER)), "base64");
  await page.evaluate(async (source) => {
    document.fonts.add(await new FontFace("Inter", source, { weight: "100 900" }).load());
  }, `url(data:font/woff2;base64,${font})`);
  return page;
}

/** A font that lacks these characters draws the same empty box for each. */
export function hasGlyphsFor(page: Page, characters: string): Promise<boolean> {
  return page.evaluate((characters) => {
    const draw = (character: string, family: string) => {
      const canvas = document.createElement("canvas");
      const context = canvas.getContext("2d");
      context.font = `24px ${getComputedStyle(document.body).getPropertyValue(family)}`;
      context.fillText(character, 0, 24);
      return canvas.toDataURL();
    };
    return ["--ww-sans", "--ww-mono"].every(
      (family) => new Set([...characters].map((c) => draw(c, family))).size === characters.length,
    );
  }, characters);
}

export async function measure(page: Page, svg: string): Promise<Measured> {
  const measured = await page.evaluate((svg) => {
    document.body.innerHTML = svg;
    const picture = document.querySelector("svg");
    const ink = new OffscreenCanvas(1, 1).getContext("2d");
    const edges = ({ x, y, width, height }) => ({
      left: x,
      top: y,
      right: x + width,
      bottom: y + height,
    });
    // A text's own box is as high as a line, so its height is taken from its ink.
    const labelOf = (element: SVGTextElement) => {
      const text = element.textContent.trimEnd();
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(
        element.firstElementChild ?? element,
      );
      ink.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const { actualBoundingBoxAscent, actualBoundingBoxDescent } = ink.measureText(text);
      const baseline = element.y.baseVal[0].value;
      const left = element.getBBox().x;
      return {
        text,
        left,
        right: left + element.getSubStringLength(0, text.length),
        top: baseline - actualBoundingBoxAscent,
        bottom: baseline + actualBoundingBoxDescent,
      };
    };
    // One string crosses to the test much faster than thousands of objects do.
    return JSON.stringify({
      bounds: edges(picture.viewBox.baseVal),
      labels: [...picture.querySelectorAll("text")].map(labelOf),
      containers: [...picture.querySelectorAll("rect[rx]")].map((box) => edges(box.getBBox())),
    });
  }, svg);
  return JSON.parse(measured);
}

const overlap = (a: Box, b: Box): boolean =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > TOLERANCE &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > TOLERANCE;

const spansHeight = (outer: Box, inner: Box): boolean =>
  outer.top - TOLERANCE <= inner.top && inner.bottom <= outer.bottom + TOLERANCE;

const holds = (outer: Box, inner: Box): boolean =>
  spansHeight(outer, inner) &&
  outer.left - TOLERANCE <= inner.left &&
  inner.right <= outer.right + TOLERANCE;

/** How a label is misplaced, if it is. */
export function* misplacements(label: Label, { bounds, labels, containers }: Measured) {
  if (!holds(bounds, label)) yield `"${label.text}" leaves the picture`;
  if (
    containers.some((box) => overlap(box, label) && spansHeight(box, label) && !holds(box, label))
  )
    yield `"${label.text}" crosses the edge of a box`;
  for (const other of labels) {
    if (other !== label && overlap(label, other)) yield `"${label.text}" overlaps "${other.text}"`;
  }
}
