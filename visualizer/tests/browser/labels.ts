// What can be read in a picture, whether its shapes come from a frame or from its SVG.

export interface Drawing {
  /** Filled boxes, as x, y, width and height. */
  cells: number[][];
  /** A label is centred and in the code font, as a cell's text is. So are an axis's numbers. */
  texts: { text: string; at: number[]; label: boolean }[];
}

const TALLEST_CELL = 40;

/** The numbers that stand in cells. */
export function valuesIn({ cells, texts }: Drawing): Drawing["texts"] {
  const inCell = ([x, y]) =>
    cells.some(
      ([left, top, w, h]) =>
        h <= TALLEST_CELL && Math.abs(left + w / 2 - x) < 1 && y > top && y < top + h + 1,
    );
  return texts.filter(({ text, at, label }) => label && /\d/.test(text) && inCell(at));
}

/** Texts that end in an ellipsis, and labels that have given way to dots. */
export const cutTexts = ({ texts }: Drawing): string[] =>
  texts.map(({ text }) => text).filter((text) => /…$|^\.+$/.test(text));
