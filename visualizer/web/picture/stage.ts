// The canvas: it shows a player's frames sharply in the theme's colours, and takes pointer and keys.
import type { Picture } from "../engine/messages.ts";
import type { Playback } from "../engine/playback.ts";
import type { Player } from "../engine/player.ts";
import type { Move, Point } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { h } from "../ui/dom.ts";
import { type Palette, paint, readPalette } from "./painter.ts";

const MOVES: Record<string, Move> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Enter: "in",
  Escape: "out",
};

export class Stage {
  readonly #canvas: HTMLCanvasElement;
  readonly #host: HTMLElement;
  #picture: Picture | undefined;
  #palette: Palette | undefined;
  #pixels = 0;

  constructor(host: HTMLElement, label: string, player: Player, playback: Playback) {
    this.#host = host;
    this.#canvas = h("canvas", {
      tabindex: 0,
      role: "application",
      "aria-roledescription": msg("viewer-role"),
      "aria-label": label,
      "aria-description": msg("viewer-keys"),
    });
    player.on("frame", (picture) => this.#show(picture));
    this.#listenToPointer(player, playback);
    this.#listenToKeys(player, playback);
    this.#followScreen();
    this.#offerSteering(player, playback);
  }

  /** Few views can be zoomed, so the code for it comes with the first that can. */
  #offerSteering(player: Player, playback: Playback): void {
    let asked = false;
    player.on("frame", async () => {
      if (asked || player.state?.zoom === undefined) return;
      asked = true;
      const loaded = await import("./steering.ts").catch(() => undefined);
      if (loaded)
        new loaded.Steering(this.#canvas, this.#host, player, playback, (at) => this.#locate(at));
      else asked = false;
    });
  }

  #show(picture: Picture): void {
    const canvas = this.#canvas;
    const resized =
      picture.width !== this.#picture?.width || picture.height !== this.#picture.height;
    this.#picture = picture;
    canvas.classList.toggle("ww-pointing", picture.pointing);
    if (resized) {
      canvas.style.aspectRatio = `${picture.width} / ${picture.height}`;
      if (!canvas.isConnected) this.#host.prepend(canvas);
      this.#measure();
    }
    this.#paint();
  }

  #measure(): void {
    this.#pixels = Math.round(this.#canvas.getBoundingClientRect().width * devicePixelRatio);
  }

  #paint(): void {
    if (!this.#picture || this.#pixels === 0) return;
    this.#palette ??= readPalette(this.#host);
    paint(this.#canvas, this.#picture, this.#palette, this.#pixels);
  }

  /** Paints again when the size, the zoom, the theme or the loaded fonts change. */
  #followScreen(): void {
    const refresh = (): void => {
      this.#palette = undefined;
      this.#measure();
      this.#paint();
    };
    const watchZoom = (): void => {
      const zoom = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      zoom.addEventListener("change", refresh, { once: true });
      zoom.addEventListener("change", watchZoom, { once: true });
    };
    watchZoom();
    new ResizeObserver(refresh).observe(this.#canvas);
    new MutationObserver(refresh).observe(document.body, {
      attributeFilter: ["data-md-color-scheme"],
    });
    document.fonts.addEventListener("loadingdone", refresh);
  }

  #locate(event: MouseEvent): Point {
    const box = this.#canvas.getBoundingClientRect();
    const scale = (this.#picture?.width ?? 0) / box.width;
    return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  }

  #listenToPointer(player: Player, playback: Playback): void {
    const canvas = this.#canvas;
    canvas.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "touch") player.hover = this.#locate(event);
    });
    canvas.addEventListener("pointerleave", () => {
      player.hover = undefined;
    });
    canvas.addEventListener("click", (event) => {
      playback.pause();
      player.send("pick", this.#locate(event));
      // The click may lay out something else under the pointer, which must not hide its choice.
      player.hover = undefined;
    });
  }

  #listenToKeys(player: Player, playback: Playback): void {
    const actions: Record<string, () => void> = {
      " ": () => playback.toggle(),
      ",": () => playback.step(-1),
      ".": () => playback.step(1),
      Home: () => playback.jump(0),
      End: () => playback.jump(Number.POSITIVE_INFINITY),
    };
    for (const [name, key] of Object.entries(MOVES)) {
      actions[name] = () => {
        playback.pause();
        player.send("key", { key });
        player.hover = undefined;
      };
    }
    this.#canvas.addEventListener("keydown", (event) => {
      const action = actions[event.key];
      if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      action();
    });
  }
}
