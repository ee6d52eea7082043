// The Share dialog: a link that carries the program, ready to copy.
import { button, relabel } from "../ui/buttons.ts";
import { showDialog } from "../ui/dialog.ts";
import { h } from "../ui/dom.ts";

export function showShareDialog(root: HTMLElement, url: string, withPicture: boolean): void {
  const link = h("input", { type: "text", value: url, readonly: true, "aria-label": "Link" });
  const onclick = async (): Promise<void> => {
    link.select();
    try {
      await navigator.clipboard.writeText(url);
      relabel(copy, "Copied", "check");
    } catch {
      relabel(copy, "Press Ctrl+C");
    }
  };
  const copy = button("Copy", "link", onclick, "primary");
  const about = withPicture
    ? "The link itself holds the program and this picture. Nothing is uploaded."
    : "The link itself holds the program, which has no picture yet. Nothing is uploaded.";
  showDialog(root, "Share", h("p", {}, about), h("div", { class: "ww-actions" }, link, copy));
  link.select();
}
