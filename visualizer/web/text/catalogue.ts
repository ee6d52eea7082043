// The wording of messages in one language, formatted as src/text/formatter.cpp does it.
import { FluentBundle, FluentNumber, FluentResource, type FluentValue } from "@fluent/bundle";

/** A string is code, a name, the key of a variant, or another message that is already worded. */
export type Arguments = Record<string, string | number | boolean>;

const FUNCTIONS = {
  NUMBER: ([number]: FluentValue[]) => new FluentNumber(Number(number?.valueOf())),
  CAPITAL: ([text]: FluentValue[]) => `${text}`.replace(/^./u, (first) => first.toUpperCase()),
};

function fluentValue(value: Arguments[string]): FluentValue {
  if (typeof value !== "number") return String(value);
  return new FluentNumber(value, { useGrouping: false });
}

export class Catalogue {
  readonly #bundle: FluentBundle;

  /** `locale` decides the plural forms, and how NUMBER groups digits. */
  constructor(locale: string) {
    this.#bundle = new FluentBundle(locale, { functions: FUNCTIONS, useIsolating: false });
  }

  /** Takes the text of a .ftl file. Its messages replace earlier ones of the same id. */
  add(source: string): void {
    this.#bundle.addResource(new FluentResource(source), { allowOverrides: true });
  }

  /** A message that the catalogue lacks is shown as its id. */
  format(id: string, values: Arguments = {}): string {
    const pattern = this.#bundle.getMessage(id)?.value;
    if (!pattern) return id;
    const named = Object.entries(values).map(([name, value]) => [name, fluentValue(value)]);
    return this.#bundle.formatPattern(pattern, Object.fromEntries(named));
  }
}
