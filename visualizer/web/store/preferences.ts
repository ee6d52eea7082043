// What a reader has chosen for the whole course. theme/templates/main.html reads it back.
import { type Area, write } from "./storage.ts";

export const PREFERENCES_KEY = "warpwalk.preferences";

export type CodeLanguage = "cuda" | "python";

/** Where storage refuses, the choice lasts as long as the page. */
export function saveLanguage(area: Area, language: CodeLanguage): void {
  write(area, PREFERENCES_KEY, JSON.stringify({ version: 1, language }));
}
