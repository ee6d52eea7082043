// Python's grammar and indentation. Only an editor that holds a script loads this.
import { pythonLanguage } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import type { Extension } from "@codemirror/state";

export const python: Extension = [pythonLanguage, indentUnit.of("    ")];
