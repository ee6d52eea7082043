// Two boxes that show the followed thread's coordinates, and take another's.
import type { Viewer } from "../picture/viewer.ts";
import { msg } from "../text/msg.ts";
import { h } from "../ui/dom.ts";

/** A coordinate whose size is 1 is always 0, so the trailing ones say nothing. */
const brief = (at: number[] = [], sizes: number[] = []): string =>
  at.slice(0, Math.max(sizes.findLastIndex((size) => size > 1) + 1, 1)).join(", ");

const numbersIn = ({ value }: HTMLInputElement): number[] | undefined =>
  value.match(/\d+/g)?.map(Number);

/** An answer may arrive while a box is being typed into, and must then leave it alone. */
function coordinateBox(label: string, choose: () => void) {
  const input = h("input", {
    type: "text",
    required: true,
    pattern: String.raw`\s*\d+([,\s]+\d+){0,2}\s*`,
    title: msg("viewer-coordinates"),
    "aria-label": label,
  });
  let typing = false;
  for (const type of ["input", "change", "blur"]) {
    input.addEventListener(type, () => {
      typing = type === "input";
      if (type === "change" && input.reportValidity()) choose();
    });
  }
  const show = (text: string): void => {
    if (typing || input.value === text) return;
    input.value = text;
    if (input === document.activeElement) input.select();
  };
  return { element: h("label", {}, label, input), input, show };
}

export function threadChooser({ player, playback }: Viewer): HTMLElement {
  const select = (inBlock?: number[]): void => {
    playback.pause();
    player.send("select", { selection: { block: inBlock, thread: numbersIn(thread.input) } });
  };
  const block = coordinateBox(msg("viewer-block"), () => select(numbersIn(block.input)));
  const thread = coordinateBox(msg("viewer-thread"), () => select());
  const attributes = { class: "ww-row ww-thread-chooser", disabled: true };
  const element = h("fieldset", attributes, block.element, thread.element);
  player.on("state", ({ debuggable }) => {
    element.disabled = !debuggable;
  });
  player.on("frame", ({ variables }) => {
    block.show(brief(variables?.block, player.state?.grid));
    thread.show(brief(variables?.thread, player.state?.block));
  });
  return element;
}
