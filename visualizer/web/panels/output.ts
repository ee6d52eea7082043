// What the program printed.
import type { Player } from "../engine/player.ts";
import { msg } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { h, setText } from "../ui/dom.ts";
import { download } from "../ui/files.ts";
import { plots } from "./plots.ts";

/** Laying out more text than this would stall the page. The rest is offered as a file. */
const MAX_SHOWN = 100_000;
/** So would more changes of colour between the two channels. The rest has one colour. */
const MAX_SPANS = 1000;

export function outputPanel(player: Player): HTMLElement {
  const text = h("div", { class: "ww-printed", "data-empty": msg("viewer-no-output") });
  const timeNote = h("p", { class: "ww-time-note" });
  let pieces: string[] = [];
  let room = MAX_SHOWN;
  let spans = 0;
  const save = (): void => download("output.txt", "text/plain", pieces.join(""));
  const more = button(msg("viewer-more-output"), "download", save);
  more.hidden = true;

  player.on("start", () => {
    pieces = [];
    room = MAX_SHOWN;
    spans = 0;
    more.hidden = true;
    text.replaceChildren();
    setText(timeNote, "");
  });
  player.on("output", (output) => {
    let plain = "";
    for (const piece of output) {
      if (!piece.text) continue;
      const shown = piece.text.slice(0, room);
      if (spans >= MAX_SPANS) plain += shown;
      else if (shown) text.append(h("span", { class: `ww-channel-${piece.channel}` }, shown));
      spans += 1;
      room -= shown.length;
      pieces.push(piece.text);
      if (shown !== piece.text && more.hidden) more.hidden = false;
    }
    if (plain) text.append(plain);
  });
  player.on("result", ({ time_note, unchecked }) => {
    text.dataset.empty = unchecked?.reason ?? msg("viewer-no-output");
    setText(timeNote, (pieces[0] && (unchecked?.reason ?? time_note)) || "");
  });
  const attributes = {
    class: "ww-panel",
    tabindex: 0,
    role: "group",
    "aria-label": msg("viewer-output"),
    "data-outdated": msg("viewer-output-outdated"),
  };
  return h("div", attributes, text, more, plots(player), timeNote);
}
