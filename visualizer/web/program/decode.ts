// Reads a source file whose encoding nobody stated. Homework often comes in a legacy code page.

export interface Decoded {
  text: string;
  encoding: string;
}

/** src/charset/, as WebAssembly. */
export interface CharsetModule {
  ccall(name: string, result: "string", types: string[], values: unknown[]): string;
}

/** Decodes with `\n` line ends, or returns undefined if the bytes are not text. */
export function decodeSource(bytes: Uint8Array, charset: CharsetModule): Decoded | undefined {
  const values = [bytes, bytes.length];
  const encoding = charset.ccall("web_charset_of", "string", ["array", "number"], values);
  const text = new TextDecoder(encoding).decode(bytes);
  return text.includes("\0") ? undefined : { text: text.replace(/\r\n?/g, "\n"), encoding };
}
