// Zooms and pans a picture that allows it: by wheel, drag, pinch, keys and three buttons.
import type { Playback } from "../engine/playback.ts";
import type { Player } from "../engine/player.ts";
import type { Point } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { h } from "../ui/dom.ts";

interface Gesture {
  factor: number;
  about?: Point;
  shift: Point;
}

const STILL: Point = { x: 0, y: 0 };
/** A press that moves less than this is a click. */
const SLACK = 5;
const KEY_SHIFT = 60;
const WHEEL_PIXELS_TO_DOUBLE = 160;
/** A touchpad's pinch comes as the wheel with Ctrl, in far smaller turns. */
const PINCH_GAIN = 3;
const WHEEL_LINE = 32;

const ZOOM_KEYS: Record<string, number> = { "+": 2, "=": 2, "-": 0.5, "0": 0 };
const PAN_KEYS: Record<string, Point> = {
  ArrowLeft: { x: KEY_SHIFT, y: 0 },
  ArrowRight: { x: -KEY_SHIFT, y: 0 },
  ArrowUp: { x: 0, y: KEY_SHIFT },
  ArrowDown: { x: 0, y: -KEY_SHIFT },
};

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const midway = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export class Steering {
  readonly #canvas: HTMLCanvasElement;
  readonly #player: Player;
  readonly #playback: Playback;
  readonly #locate: (event: MouseEvent) => Point;
  /** Events come faster than frames, so those that arrive while one is drawn add up here. */
  #waiting: Gesture | undefined;
  #sent = false;

  constructor(
    canvas: HTMLCanvasElement,
    stage: HTMLElement,
    player: Player,
    playback: Playback,
    locate: (event: MouseEvent) => Point,
  ) {
    this.#canvas = canvas;
    this.#player = player;
    this.#playback = playback;
    this.#locate = locate;
    player.on("frame", () => this.#send());
    for (const ending of ["start", "failure"] as const) player.on(ending, () => this.#forget());
    this.#offerButtons(stage);
    this.#listenToWheel();
    this.#listenToPointers(stage);
    this.#listenToKeys(stage);
  }

  /** Undefined while the view cannot be zoomed. */
  get #zoom(): number | undefined {
    return this.#player.rejected ? undefined : this.#player.state?.zoom;
  }

  #steer({ factor = 1, about, shift = STILL }: Partial<Gesture>): void {
    const earlier = this.#waiting ?? { factor: 1, shift: STILL };
    this.#waiting = {
      factor: earlier.factor * factor,
      about: earlier.about ?? about,
      shift: { x: earlier.shift.x + shift.x, y: earlier.shift.y + shift.y },
    };
    if (!this.#sent) this.#send();
  }

  #send(): void {
    const gesture = this.#waiting;
    this.#forget();
    if (!gesture || this.#zoom === undefined) return;
    this.#sent = true;
    this.#playback.pause();
    this.#player.send("steer", gesture);
  }

  #forget(): void {
    this.#waiting = undefined;
    this.#sent = false;
  }

  #offerButtons(stage: HTMLElement): void {
    const by = (factor: number) => () => this.#steer({ factor });
    const buttons = h(
      "div",
      { class: "ww-zoom" },
      button(msg("viewer-zoom-out"), "minus", by(0.5), "icon"),
      button(msg("viewer-zoom-in"), "plus", by(2), "icon"),
      button(msg("viewer-zoom-whole"), "whole", by(0), "icon"),
    );
    stage.parentElement?.querySelector(".ww-timeline")?.after(buttons);
    const show = (): void => {
      const zoom = this.#zoom;
      buttons.hidden = !zoom;
      this.#canvas.dataset.zoom = zoom ? (zoom > 1 ? "part" : "whole") : "";
      const keys = zoom ? msg("viewer-zoom-keys") : msg("viewer-keys");
      this.#canvas.setAttribute("aria-description", keys);
    };
    this.#player.on("state", show);
    show();
  }

  /** The page keeps the wheel unless the reader plainly means the picture. */
  #listenToWheel(): void {
    const canvas = this.#canvas;
    const turn = (event: WheelEvent): void => {
      const zoom = this.#zoom;
      const pane = canvas.closest("warpwalk-playground") ? canvas.parentElement : null;
      const nothingAbove = pane?.scrollTop === 0 && scrollY === 0;
      const inwards = event.deltaY < 0 && (document.activeElement === canvas || nothingAbove);
      const meant = inwards || (zoom !== 1 && (pane || document.activeElement === canvas));
      if (!zoom || !(event.ctrlKey || meant)) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE);
      const doublings = (-pixels * (event.ctrlKey ? PINCH_GAIN : 1)) / WHEEL_PIXELS_TO_DOUBLE;
      const factor = 2 ** Math.max(-1, Math.min(1, doublings));
      this.#steer({ factor, about: this.#locate(event) });
    };
    canvas.addEventListener("wheel", turn, { passive: false });
  }

  #listenToPointers(stage: HTMLElement): void {
    const canvas = this.#canvas;
    const held = new Map<number, Point>();
    let dragged = false;
    canvas.addEventListener("pointerdown", (event) => {
      dragged = held.size > 0;
      if (!this.#zoom || event.button !== 0) return;
      held.set(event.pointerId, this.#locate(event));
      canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("pointermove", (event) => {
      const from = held.get(event.pointerId);
      const to = this.#locate(event);
      if (!from || (!dragged && distance(from, to) < SLACK)) return;
      dragged = true;
      const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
      held.set(event.pointerId, to);
      const [before, after] = other ? [midway(from, other), midway(to, other)] : [from, to];
      const factor = other
        ? Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1)
        : 1;
      this.#steer({
        factor,
        about: before,
        shift: { x: after.x - before.x, y: after.y - before.y },
      });
    });
    for (const ending of ["pointerup", "pointercancel"] as const) {
      canvas.addEventListener(ending, ({ pointerId }) => held.delete(pointerId));
    }
    // Two fingers that also drift up or down must not start to scroll.
    canvas.addEventListener(
      "touchmove",
      (event) => held.size > 1 && event.cancelable && event.preventDefault(),
      {
        passive: false,
      },
    );
    stage.addEventListener(
      "click",
      (event) => dragged && event.target === canvas && event.stopPropagation(),
      { capture: true },
    );
    canvas.addEventListener(
      "dblclick",
      () => this.#zoom && this.#player.send("key", { key: "in" }),
    );
  }

  /** It hears them before the canvas does, whose arrow keys move the selection. */
  #listenToKeys(stage: HTMLElement): void {
    const press = (event: KeyboardEvent): void => {
      const factor = ZOOM_KEYS[event.key];
      const shift = event.shiftKey ? PAN_KEYS[event.key] : undefined;
      if (!this.#zoom || event.target !== this.#canvas || (factor === undefined && !shift)) return;
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      this.#player.hover = undefined;
      this.#steer({ factor, shift });
    };
    stage.addEventListener("keydown", press, { capture: true });
  }
}
