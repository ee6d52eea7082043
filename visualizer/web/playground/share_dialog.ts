// The Share dialog: a link that carries the program, ready to copy.

import { msg, series } from "../text/msg.ts";
import { button, relabel } from "../ui/buttons.ts";
import { showDialog } from "../ui/dialog.ts";
import { h, paragraphs } from "../ui/dom.ts";

/** `left` names the files of data that the link does not hold. */
export function showShareDialog(
  root: HTMLElement,
  url: string,
  withPicture: boolean,
  left: string[],
): void {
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
  const count = left.length;
  const lacking = count > 0 ? msg("files-not-in-link", { files: series(left), count }) : "";
  showDialog(
    root,
    msg("playground-share"),
    ...paragraphs(about, lacking),
    h("div", { class: "ww-actions" }, link, copy),
  );
  link.select();
}
