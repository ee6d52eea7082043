// Instantiates the module, parts of whose code are in files of their own. Until a part is loaded,
// the table holds placeholders for its functions, which are imported under the part's name.
// scripts/resources/split_module.ts makes the files.

/** `readPart` is called in the middle of a call. If it throws, a later call asks again. */
export function instantiateSplit(
  code: WebAssembly.Module,
  imports: WebAssembly.Imports,
  readPart: (name: string) => WebAssembly.Module,
): WebAssembly.Instance {
  const placeholders: WebAssembly.Imports = {};
  for (const { module: part, name: index } of WebAssembly.Module.imports(code)) {
    if (part in imports) continue;
    placeholders[part] ??= {};
    placeholders[part][index] = (...values: unknown[]): unknown => {
      const { exports } = instance;
      // This overwrites all of the part's placeholders, so none is called again.
      new WebAssembly.Instance(readPart(part), { primary: exports });
      const table = Object.values(exports).find((each) => each instanceof WebAssembly.Table);
      return table?.get(Number(index))(...values);
    };
  }
  const instance = new WebAssembly.Instance(code, { ...imports, ...placeholders });
  return instance;
}
