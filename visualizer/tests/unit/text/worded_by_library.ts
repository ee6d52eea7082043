// Prints, as JSON, what Fluent's own library makes of every variant of every message.
// agreement_test.cpp holds the C++ formatter to it.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as ftl from "@fluent/syntax";
import {
  catalogueOf,
  DIALECTS,
  ENGLISH,
  type Catalogue as File,
  ROOT,
  readCatalogues,
  readDialect,
} from "../../../../scripts/messages/catalogues.ts";
import { pseudoTranslate } from "../../../../scripts/messages/pseudo.ts";
import { type Arguments, Catalogue } from "../../../web/text/catalogue.ts";

type Patterns = Map<string, ftl.Pattern>;
type Value = Arguments[string];

const LARGE = 1234567;
const COUNTS = [0, 1, 2, 5, LARGE];

/** By `id` or `id.attribute`. Those of later files replace those of earlier ones. */
function patternsOf(files: File[]): Patterns {
  const patterns: Patterns = new Map();
  for (const entry of files.flatMap((file) => file.resource.body)) {
    if (!(entry instanceof ftl.Message)) continue;
    if (entry.value) patterns.set(entry.id.name, entry.value);
    for (const { id, value } of entry.attributes)
      patterns.set(`${entry.id.name}.${id.name}`, value);
  }
  return patterns;
}

function valuesThatSelect({ key }: ftl.Variant): Value[] {
  if (key instanceof ftl.NumberLiteral) return [Number(key.value), ...COUNTS];
  if (["zero", "one", "two", "few", "many"].includes(key.name)) return COUNTS;
  return [key.name === "other" ? LARGE : key.name];
}

/** The values worth giving to each variable of a pattern, and of those that it refers to. */
class Variables extends ftl.Visitor {
  readonly values = new Map<string, Set<Value>>();
  readonly #patterns: Patterns;

  constructor(pattern: ftl.Pattern, patterns: Patterns) {
    super();
    this.#patterns = patterns;
    this.visit(pattern);
  }

  #add(expression: ftl.SyntaxNode | undefined, values: Value[]): void {
    if (!(expression instanceof ftl.VariableReference)) return;
    const { name } = expression.id;
    this.values.set(name, new Set([...(this.values.get(name) ?? []), ...values]));
  }

  override visitVariableReference(variable: ftl.VariableReference): void {
    this.#add(variable, []);
  }

  override visitFunctionReference(call: ftl.FunctionReference): void {
    if (call.id.name === "NUMBER") this.#add(call.arguments.positional[0], [LARGE]);
    this.genericVisit(call);
  }

  override visitSelectExpression(select: ftl.SelectExpression): void {
    this.#add(select.selector, select.variants.flatMap(valuesThatSelect));
    this.genericVisit(select);
  }

  override visitMessageReference({ id, attribute }: ftl.MessageReference): void {
    const pattern = this.#patterns.get(attribute ? `${id.name}.${attribute.name}` : id.name);
    if (pattern) this.visit(pattern);
  }
}

function combinations({ values }: Variables): Arguments[] {
  let all: Arguments[] = [{}];
  for (const [name, telling] of values) {
    const choices = telling.size > 0 ? [...telling] : [`some ${name}`];
    all = all.flatMap((others) => choices.map((value) => ({ ...others, [name]: value })));
  }
  return all;
}

const english = readCatalogues(ENGLISH);

function worded(language: string, locale: string, files: File[]): object {
  const catalogue = new Catalogue(locale);
  for (const { text } of [...english, ...files]) catalogue.add(text);
  const known = patternsOf([...english, ...files]);
  const samples = [...patternsOf(files)].flatMap(([path, pattern]) => {
    const [id, attribute = ""] = path.split(".");
    catalogue.add(`sample = { ${path} }`);
    return combinations(new Variables(pattern, known)).map((values) => ({
      id,
      attribute,
      values,
      text: catalogue.format("sample", values),
    }));
  });
  const texts = Object.fromEntries(files.map(({ stem, text }) => [`${stem}.ftl`, text]));
  return { language, files: texts, samples };
}

const messages = join(ROOT, "messages");
const pseudo = english.map(({ stem, text }) => catalogueOf(stem, pseudoTranslate(text)));
console.log(
  JSON.stringify([
    ...readdirSync(messages).map((name) =>
      worded(name, name, readCatalogues(join(messages, name))),
    ),
    ...DIALECTS.map((name) => worded(name, "en", readDialect(ENGLISH, name))),
    worded("the pseudo-language", "en", pseudo),
    worded("layout.ftl", "en", readCatalogues(import.meta.dirname)),
  ]),
);
