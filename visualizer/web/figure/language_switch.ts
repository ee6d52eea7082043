// C++ or Python. The page holds a figure or an exercise in both, and styles/languages.css shows one.
// The other is never in view, so it runs nothing and downloads nothing.
import { type CodeLanguage, saveLanguage } from "../store/preferences.ts";
import { local } from "../store/storage.ts";
import { msg } from "../text/msg.ts";
import { h } from "../ui/dom.ts";

const LANGUAGES: CodeLanguage[] = ["cuda", "python"];

/** The whole page changes, and the twin of the pressed button takes its place in the window. */
function choose(language: CodeLanguage, pressed: HTMLElement): void {
  const { top } = pressed.getBoundingClientRect();
  document.documentElement.dataset.codeLanguage = language;
  saveLanguage(local, language);
  const twin = pressed
    .closest(".ww-languages")
    ?.querySelector<HTMLElement>(`[data-language=${language}] .ww-switch > [value=${language}]`);
  if (!twin) return;
  twin.focus({ preventScroll: true });
  scrollBy({ top: twin.getBoundingClientRect().top - top, behavior: "instant" });
}

/** Undefined for an element that the page holds in one language only. */
export function languageSwitch(element: Element): HTMLElement | undefined {
  const own = element.closest<HTMLElement>(".ww-languages > [data-language]")?.dataset.language;
  if (!own) return undefined;
  const buttons = LANGUAGES.map((value) => {
    const name = msg("figure-language-name", { language: value });
    const button = h("button", { type: "button", value, "aria-pressed": `${value === own}` }, name);
    button.addEventListener("click", () => choose(value, button));
    return button;
  });
  const group = { class: "ww-switch", role: "group", "aria-label": msg("figure-language") };
  return h("div", group, ...buttons);
}
