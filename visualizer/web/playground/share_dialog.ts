// The Share dialog: a link that carries the program, ready to copy.

import { msg } from "../text/msg.ts";
import { button, relabel } from "../ui/buttons.ts";
import { showDialog } from "../ui/dialog.ts";
import { h } from "../ui/dom.ts";

export function showShareDialog(root: HTMLElement, url: string, withPicture: boolean): void {
  const link = h("input", {
    type: "text",
    value: url,
    readonly: true,
    "aria-label": msg("playground-link"),
  });
  const onclick = async (): Promise<void> => {
    link.select();
    try {
      await navigator.clipboard.writeText(url);
      relabel(copy, msg("playground-copied"), "check");
    } catch {
      relabel(copy, msg("playground-copy-by-hand"));
    }
  };
  const copy = button(msg("playground-copy"), "link", onclick, "primary");
  const about = withPicture
    ? msg("playground-link-with-picture")
    : msg("playground-link-without-picture");
  showDialog(
    root,
    msg("playground-share"),
    h("p", {}, about),
    h("div", { class: "ww-actions" }, link, copy),
  );
  link.select();
}
