// A note after a line of source, as the attributes from which the style sheets draw it.

export interface LineNote {
  label: string;
  detail: string;
  /** Of a launch's time. The line is then drawn as a bar. */
  share?: number;
}

export function attributesOf({ label, detail, share }: LineNote): Record<string, string> {
  const note = { "data-note": label, title: detail };
  if (share === undefined) return note;
  return { ...note, "data-costly": "", style: `--ww-share:${100 * share}%` };
}
