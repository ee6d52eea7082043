// Which language a program is in: by its files' names, or by the look of a text.

export const isCppSource = (name: string): boolean => /\.(cu|c|cc|cpp|cxx)$/i.test(name);

export const isScript = (name: string): boolean => /\.py$/i.test(name);

/** Beside C++, a Python file is only data. Otherwise the first is the script, and may import the rest. */
export const isPython = (files: readonly { name: string }[]): boolean =>
  files.some(({ name }) => isScript(name)) && !files.some(({ name }) => isCppSource(name));
