// Play, back, step and the scrubber.
import type { Playback } from "../engine/playback.ts";
import type { Player } from "../engine/player.ts";
import { msg } from "../text/msg.ts";
import { button, relabel } from "../ui/buttons.ts";
import { h, setText } from "../ui/dom.ts";

export function transport(player: Player, playback: Playback): HTMLElement {
  const play = button(msg("viewer-play"), "play", () => playback.toggle(), "icon");
  play.classList.add("ww-play");
  const back = button(msg("viewer-step-back"), "back", () => playback.step(-1), "icon");
  const forward = button(msg("viewer-step-forward"), "forward", () => playback.step(1), "icon");
  const scrubber = h("input", {
    type: "range",
    min: 0,
    max: 0,
    "aria-label": msg("viewer-time"),
    oninput: () => playback.jump(scrubber.valueAsNumber),
  });
  const count = h("span", { class: "ww-count", "aria-hidden": "true" });
  const element = h(
    "fieldset",
    { class: "ww-timeline", disabled: true, "aria-label": msg("viewer-playback") },
    play,
    back,
    forward,
    scrubber,
    count,
  );

  element.addEventListener("keydown", ({ key }) => {
    if (key === "," || key === ".") playback.step(key === "," ? -1 : 1);
  });
  playback.on("playing", (on) =>
    relabel(play, on ? msg("viewer-pause") : msg("viewer-play"), on ? "pause" : "play"),
  );
  player.on("state", ({ steps }) => {
    element.disabled = player.rejected;
    element.classList.toggle("ww-timeless", steps === 0);
    scrubber.max = String(steps);
    count.style.minWidth = `${2 * scrubber.max.length + 1}ch`;
  });
  player.on("time", (time) => {
    const step = Math.ceil(time);
    scrubber.valueAsNumber = step;
    scrubber.setAttribute(
      "aria-valuetext",
      msg("viewer-step", { step, steps: Number(scrubber.max) }),
    );
    // Not `disabled`, which would drop the keyboard's focus at either end.
    back.classList.toggle("ww-spent", step === 0);
    forward.classList.toggle("ww-spent", step === player.state?.steps);
    setText(count, `${step}/${scrubber.max}`);
  });
  return element;
}
