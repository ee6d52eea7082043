// A figure's offer to move its sliders until its launch is large enough to profile.
import type { Player } from "../engine/player.ts";
import type { SliderValues } from "../program/project.ts";
import { msg } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";

export function enlargeButton(player: Player, move: (values: SliderValues) => void): HTMLElement {
  const enlarge = button(
    msg("viewer-enlarge"),
    "plus",
    () => player.send("enlarge", {}),
    "primary",
  );
  enlarge.hidden = true;
  player.on("state", ({ profile, enlarged }) => {
    const focused = enlarge === document.activeElement;
    enlarge.hidden = !profile?.enlargeable || enlarged !== undefined;
    if (focused && enlarge.hidden) enlarge.closest(".ww-viewer")?.querySelector("canvas")?.focus();
    if (enlarged?.values) move(enlarged.values);
  });
  return enlarge;
}
