// Reads what an element says to eye and ear, and finds the labels that do not fit their place.

/** Code, output and the prose of lessons are in no catalogue. Material words its own buttons. */
const NOT_WORDING = `script, code, svg, textarea, .cm-line, .cm-gutters, .ww-excerpt, .ww-variables,
  .ww-printed > *, .md-code__nav, .ww-task > *, details > :not(summary)`;

const SPOKEN = ["label", "description", "roledescription", "valuetext"].map((x) => `aria-${x}`);
const ATTRIBUTES = [...SPOKEN, "title", "placeholder", "data-note"];

/** Runs in the page. */
function survey(root, { NOT_WORDING, ATTRIBUTES }) {
  const ruler = document.createElement("canvas").getContext("2d");
  const SLACK = 1;

  /** Whether a box is cut by an element around it, or leaves its button. Scrolling is no cut. */
  const isCut = (box, element) => {
    for (let around = element; around; around = around.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(around);
      if (/auto|scroll/.test(overflowX + overflowY)) return false;
      const frame = around.getBoundingClientRect();
      const bounds = around.matches("button, html");
      const across = box.left < frame.left - SLACK || box.right > frame.right + SLACK;
      const down = box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;
      if (across && (bounds || overflowX !== "visible")) return true;
      if (down && (around.matches("button") || overflowY !== "visible")) return true;
    }
    return false;
  };
  const overflowsBox = (input, text) => {
    const { font, paddingLeft, paddingRight } = getComputedStyle(input);
    ruler.font = font;
    const padding = Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight);
    return ruler.measureText(text).width > input.clientWidth - padding + SLACK;
  };

  const texts = [];
  const clipped = [];
  for (const element of [root, ...root.querySelectorAll("*")]) {
    if (element.parentElement.closest(NOT_WORDING)) continue;
    texts.push(...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ""));
    if (element.matches(NOT_WORDING)) continue;
    texts.push(element.validity?.customError ? element.validationMessage : "");
    for (const pseudo of ["::before", "::after"]) {
      texts.push(/"(.*)"/.exec(getComputedStyle(element, pseudo).content)?.[1] ?? "");
    }
    // What only a screen reader gets is folded into a box of one pixel, or put off the screen.
    const spoken = element.getBoundingClientRect().width <= 1 || element.closest(".cm-announced");
    const seen = element.checkVisibility() && !spoken;
    for (const node of element.childNodes) {
      if (!(node instanceof Text) || !node.data.trim()) continue;
      texts.push(node.data);
      const range = new Range();
      range.selectNode(node);
      if (seen && [...range.getClientRects()].some((box) => isCut(box, element))) {
        clipped.push(node.data);
      }
    }
    const inside = element.selectedOptions?.[0]?.text ?? (element.value ? "" : element.placeholder);
    if (seen && inside && overflowsBox(element, inside)) clipped.push(inside);
  }
  return { texts: texts.filter(Boolean), clipped };
}

/** Every text of the element and its attributes, and those of them that are cut off. */
export const wordingOf = (locator): Promise<{ texts: string[]; clipped: string[] }> =>
  locator.evaluate(survey, { NOT_WORDING, ATTRIBUTES });
