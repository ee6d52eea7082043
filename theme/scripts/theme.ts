// What every page needs beyond Material: diagrams, search as text arrives, and keyboard access to
// whatever scrolls.

/** Makes a box a tab stop for as long as its content is wider than it is. */
const overflow = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
    else target.removeAttribute("tabindex");
  }
});

// Material searches when a key comes up, which a paste by mouse or a Chinese input method skips.
const query = document.querySelector(".md-search__input");
query?.addEventListener("input", () => query.dispatchEvent(new KeyboardEvent("keyup")));

/** The longest that diagrams wait for the simulator to arrive. */
const PATIENCE_MS = 3000;
const figuresServed = new Promise((resolve) => {
  addEventListener("warpwalk-loaded", resolve);
  setTimeout(resolve, document.querySelector("warpwalk-figure") ? PATIENCE_MS : 0);
});

addEventListener("load", async () => {
  for (const box of document.querySelectorAll(".md-typeset__scrollwrap, .ww-diagram")) {
    overflow.observe(box);
  }
  const diagrams = [...document.querySelectorAll<HTMLElement>(".ww-diagram")];
  // Mermaid is large, so it comes after the text and the figures, and only where it is used.
  if (diagrams.length === 0) return;
  await figuresServed;
  await (await import("./diagrams.ts")).showDiagrams(diagrams);
});
