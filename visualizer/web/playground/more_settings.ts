// Folds a view's rarer settings away, so that the picture has the room.
import type { Player } from "../engine/player.ts";
import { msg } from "../text/msg.ts";
import { button, relabel } from "../ui/buttons.ts";

/** styles/playground.css shows this many settings while the rest are folded. */
const SHOWN = 2;

/** A calculator is worked through its settings, so only the views of a launch fold theirs. */
export function offerMoreSettings(fields: HTMLElement, player: Player): void {
  let open = false;
  const show = (): void => {
    const { debuggable, zoom, controls = [] } = player.state ?? {};
    if (player.rejected) return;
    toggle.hidden = !(debuggable || zoom) || controls.length <= SHOWN + 1;
    toggle.setAttribute("aria-expanded", String(open));
    relabel(toggle, open ? msg("playground-fewer") : msg("playground-more"), "settings");
    fields.classList.toggle("ww-folded", !toggle.hidden && !open);
  };
  const toggle = button(msg("playground-more"), "settings", () => {
    open = !open;
    show();
  });
  fields.append(toggle);
  player.on("state", show);
  show();
}
