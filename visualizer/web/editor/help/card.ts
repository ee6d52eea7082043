// What is shown about a name: its declarations, and for a built-in one line and its lesson.
import type { KnownName } from "../../protocol.ts";
import { msg } from "../../text/msg.ts";
import { h, siteUrl, withCode } from "../../ui/dom.ts";

/** In a tab of its own, so that the run and the picture stay. */
export function lessonLink(address: string): HTMLAnchorElement {
  return h("a", { href: siteUrl(address), target: "_blank" }, msg("helping-lesson"));
}

export function card({ declarations, lesson }: KnownName): HTMLElement | null {
  if (declarations.length === 0 && !lesson) return null;
  return h(
    "div",
    { class: "ww-help" },
    ...declarations.map((declaration) => h("div", { class: "ww-declaration" }, declaration)),
    lesson && h("p", {}, ...withCode(lesson.summary), " ", lessonLink(lesson.address)),
  );
}
