// Turns a typed command line into words and back, with a shell's quotes and none of its expansion.
import { msg } from "../text/msg.ts";

/** Splits at spaces outside quotes. Throws if a quote is left open. */
export function splitWords(line: string): string[] {
  const quoted = /"([^"]*)"|'([^']*)'/g;
  const open = line.replace(quoted, "").match(/["']/);
  if (open) throw new Error(msg("store-open-quote", { quote: open[0] }));
  const words = line.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
  return words.map((word) => word.replace(quoted, "$1$2"));
}

/** Joins words so that `splitWords` and a POSIX shell both read them back unchanged. */
export function joinWords(words: readonly string[]): string {
  const quote = (word: string): string =>
    /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`;
  return words.map(quote).join(" ");
}

/** Reads words such as `TILE=4`, `-DFIXED` and `-D N=8`. Throws if a word defines no macro. */
export function parseDefines(words: readonly string[]): Record<string, string> {
  const macros = words.filter((word, at) => word !== "-D" || at === words.length - 1);
  const entries = macros.map((word) => {
    const [, name, value = "1"] = word.match(/^(?:-D)?([A-Za-z_]\w*)(?:=(.*))?$/) ?? [];
    if (!name) throw new Error(msg("store-not-a-macro", { word }));
    return [name, value];
  });
  return Object.fromEntries(entries);
}

export function defineWords(defines: Record<string, string>): string[] {
  return Object.entries(defines).map(([name, value]) => `${name}=${value}`);
}
