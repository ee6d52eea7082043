// Paints a frame's shapes on a canvas. src/scene/shape.h says what each field means.
import type { Picture } from "../engine/messages.ts";
import { FLAG, KIND, ROLES, type Shape, shapesIn } from "./shape.ts";

const HATCH_SPACING = 5;
const DASHES = [4, 3];

export interface Palette {
  colours: string[];
  /** Brighter twins, for translucent fills. */
  washes: string[];
  sans: string;
  mono: string;
}

/** The colours and fonts that the theme gives `element` now. */
export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const value = (name: string): string => style.getPropertyValue(`--ww-${name}`).trim();
  return {
    colours: ROLES.map(value),
    washes: ROLES.map((role) => value(`${role}-wash`)),
    sans: value("sans"),
    mono: value("mono"),
  };
}

/** Setting a canvas's colour or font parses it, so a brush sets only what has changed. */
class Brush {
  readonly #context: CanvasRenderingContext2D;
  readonly #palette: Palette;
  readonly #scale: number;
  #fillColour = "";
  #strokeColour = "";
  #font = "";
  #dashed = false;
  /** The last text, and where it began. The next may continue from its end. */
  #written = { text: "", x: 0, w: 0 };

  constructor(context: CanvasRenderingContext2D, palette: Palette, scale: number) {
    this.#context = context;
    this.#palette = palette;
    this.#scale = scale;
  }

  draw(shape: Shape, picture: Picture): void {
    this.#context.globalAlpha = shape.opacity;
    if (shape.kind === KIND.fill) this.#fill(shape);
    else if (shape.kind === KIND.text) this.#write(shape, picture.texts[shape.text] ?? "");
    else if (shape.kind === KIND.image) this.#paste(shape, picture);
    else this.#stroke(shape);
  }

  #colour(role: number, flags: number): string {
    if (flags & FLAG.onImage) return ROLES[role] === "paper" ? "#fff" : "#000";
    return this.#palette[flags & FLAG.wash ? "washes" : "colours"][role] ?? "";
  }

  #paste({ x, y, w, h, text: number }: Shape, { images, pixels }: Picture): void {
    const image = images[number];
    if (!image) return;
    const { width, height, shown } = image;
    const start = images.slice(0, number).reduce((sum, each) => sum + each.width * each.height, 0);
    const bytes = new Uint8ClampedArray(pixels, 4 * start, 4 * width * height);
    const source = new OffscreenCanvas(width, height);
    source.getContext("2d")?.putImageData(new ImageData(bytes, width), 0, 0);
    // Cells that can be told apart keep their edges.
    this.#context.imageSmoothingEnabled = w * this.#scale < 2 * shown.w;
    this.#context.drawImage(source, shown.x, shown.y, shown.w, shown.h, x, y, w, h);
  }

  #dip(role: number, flags: number): void {
    const colour = this.#colour(role, flags);
    if (colour !== this.#fillColour) this.#context.fillStyle = colour;
    this.#fillColour = colour;
  }

  #fill({ role, flags, x, y, w, h, curve }: Shape): void {
    const context = this.#context;
    this.#dip(role, flags);
    // A corner of a pixel or so cannot be seen, and a plain rectangle is far quicker.
    if (curve * this.#scale <= 1.5) {
      context.fillRect(x, y, w, h);
      return;
    }
    context.beginPath();
    context.roundRect(x, y, w, h, curve);
    context.fill();
  }

  #endOfWritten(): number {
    const { text, x, w } = this.#written;
    return x + Math.min(this.#context.measureText(text).width, w);
  }

  #write(shape: Shape, text: string): void {
    const context = this.#context;
    const { role, flags, y, w, size } = shape;
    const x = flags & FLAG.continues ? this.#endOfWritten() : shape.x;
    this.#written = { text, x, w };
    const family = flags & FLAG.mono ? this.#palette.mono : this.#palette.sans;
    const font = `${flags & FLAG.bold ? 600 : 400} ${size}px ${family}`;
    if (font !== this.#font) context.font = font;
    this.#font = font;
    this.#dip(role, flags);
    if (flags & FLAG.centred) context.textAlign = "center";
    else context.textAlign = flags & FLAG.endAligned ? "right" : "left";
    context.fillText(text, x, y, w > 0 ? w : undefined);
  }

  #stroke(shape: Shape): void {
    const context = this.#context;
    const { kind, role, flags, x, y, w, h, size, curve } = shape;
    const dashed = (flags & FLAG.dashed) !== 0;
    const colour = this.#colour(role, flags);
    if (colour !== this.#strokeColour) context.strokeStyle = colour;
    if (dashed !== this.#dashed) context.setLineDash(dashed ? DASHES : []);
    this.#strokeColour = colour;
    this.#dashed = dashed;
    context.lineWidth = kind === KIND.hatch ? 1 : size;
    context.lineCap = kind === KIND.line ? "round" : "butt";

    context.beginPath();
    if (kind === KIND.outline) context.roundRect(x, y, w, h, Math.max(curve, 0));
    else if (kind === KIND.hatch) this.#hatch(shape);
    else {
      context.moveTo(x, y);
      context.quadraticCurveTo(x + w / 2 - curve * h, y + h / 2 + curve * w, x + w, y + h);
    }
    context.stroke();
  }

  /** The lines on which x + y is a multiple of the spacing, clipped to the box. */
  #hatch({ x, y, w, h }: Shape): void {
    const first = (Math.floor((x + y) / HATCH_SPACING) + 1) * HATCH_SPACING;
    for (let sum = first; sum <= x + w + y + h; sum += HATCH_SPACING) {
      const left = Math.max(x, sum - y - h);
      const right = Math.min(x + w, sum - y);
      this.#context.moveTo(left, sum - left);
      this.#context.lineTo(right, sum - right);
    }
  }
}

/** Paints `picture` with `pixels` device pixels across. */
export function paint(
  canvas: HTMLCanvasElement,
  picture: Picture,
  palette: Palette,
  pixels: number,
): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const scale = pixels / picture.width;
  const height = Math.round(picture.height * scale);
  if (canvas.width !== pixels || canvas.height !== height) {
    canvas.width = pixels;
    canvas.height = height;
  }
  context.clearRect(0, 0, pixels, height);
  context.save();
  context.scale(scale, scale);
  const brush = new Brush(context, palette, scale);
  for (const shape of shapesIn(picture.shapes)) brush.draw(shape, picture);
  context.restore();
}
