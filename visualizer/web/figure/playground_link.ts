// "Open in the playground": a real link, so that it opens in a new tab as any other does.
import type { Project } from "../program/program.ts";
import { msg } from "../text/msg.ts";
import { relabel } from "../ui/buttons.ts";
import { h, messageOf, siteUrl } from "../ui/dom.ts";

/** The address is worked out only when the reader comes near, since most never do. */
export function playgroundLink(project: () => Promise<Project>): HTMLAnchorElement {
  const playground = siteUrl("playground/");
  const link = h("a", { class: "ww-button ww-open", href: playground });
  relabel(link, msg("figure-playground"), "open");
  link.title = msg("figure-open-playground");

  const refresh = async (): Promise<void> => {
    const { encodeFragment } = await import("../store/link.ts");
    link.href = playground + (await encodeFragment(await project()));
  };
  for (const type of ["pointerenter", "focus"]) {
    link.addEventListener(type, () => refresh().catch(() => link.setAttribute("href", playground)));
  }
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    refresh().then(
      () => location.assign(link.href),
      (error: unknown) => alert(msg("figure-cannot-open", { cause: messageOf(error) })),
    );
  });
  return link;
}
