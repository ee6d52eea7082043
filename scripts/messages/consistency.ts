// Compares the code's calls with the catalogues, and holds those to what every formatter reads.
import * as ftl from "@fluent/syntax";
import type { Call } from "./calls.ts";
import type { Catalogue } from "./catalogues.ts";

export interface Problem {
  place: string;
  what: string;
}

const FUNCTIONS = ["NUMBER", "CAPITAL"];

/** What a message takes and refers to, in its value and its attributes alike. */
class Definition extends ftl.Visitor {
  readonly variables = new Set<string>();
  readonly references = new Set<string>();
  readonly unportable: string[] = [];
  readonly place: string;

  constructor(message: ftl.Message, place: string) {
    super();
    this.place = place;
    this.visit(message);
  }

  override visitVariableReference({ id }: ftl.VariableReference): void {
    this.variables.add(id.name);
  }

  override visitMessageReference({ id }: ftl.MessageReference): void {
    this.references.add(id.name);
  }

  override visitFunctionReference(call: ftl.FunctionReference): void {
    const { positional, named } = call.arguments;
    if (!FUNCTIONS.includes(call.id.name)) this.unportable.push(`the function ${call.id.name}`);
    if (positional.length !== 1 || named.length > 0) this.unportable.push("a function's options");
    this.genericVisit(call);
  }

  override visitStringLiteral({ value }: ftl.StringLiteral): void {
    if (value.includes("\\")) this.unportable.push("an escape in a string");
  }

  override visitTermReference(): void {
    this.unportable.push("a term");
  }
}

function define(catalogues: Catalogue[], problems: Problem[]): Map<string, Definition> {
  const definitions = new Map<string, Definition>();
  for (const { stem, text, resource } of catalogues) {
    for (const entry of resource.body) {
      if (entry instanceof ftl.BaseComment) continue;
      const place = `${stem}.ftl:${ftl.lineOffset(text, entry.span?.start ?? 0) + 1}`;
      const report = (what: string): unknown => problems.push({ place, what });
      if (!(entry instanceof ftl.Message)) {
        report(entry instanceof ftl.Junk ? `${entry.annotations[0]?.message}` : "this is a term");
        continue;
      }
      const id = entry.id.name;
      const definition = new Definition(entry, place);
      if (!id.startsWith(`${stem}-`)) report(`${id} must begin with ${stem}-`);
      if (definitions.has(id)) report(`${id} is defined twice`);
      for (const each of definition.unportable) report(`${id} has ${each}, which C++ cannot read`);
      definitions.set(id, definition);
    }
  }
  return definitions;
}

/** The id, and those of all the messages that it leads to. */
function reached(id: string, definitions: Map<string, Definition>): Set<string> {
  const ids = new Set([id]);
  for (const each of ids) for (const next of definitions.get(each)?.references ?? []) ids.add(next);
  return ids;
}

function variablesOf(ids: string[], definitions: Map<string, Definition>): Set<string> {
  const all = ids.flatMap((id) => [...reached(id, definitions)]);
  return new Set(all.flatMap((id) => [...(definitions.get(id)?.variables ?? [])]));
}

export function findProblems(catalogues: Catalogue[], calls: Call[]): Problem[] {
  const problems: Problem[] = [];
  const definitions = define(catalogues, problems);
  const used = new Set<string>();
  for (const { file, line, ids, names } of calls) {
    const report = (what: string): unknown => problems.push({ place: `${file}:${line}`, what });
    const all = ids.flatMap((id) => [...reached(id, definitions)]);
    const wanted = variablesOf(ids, definitions);
    for (const id of all) used.add(id);
    const missing = all.filter((id) => !definitions.has(id));
    for (const id of missing) report(`no catalogue has ${id}`);
    if (missing.length > 0) continue;
    for (const name of wanted) if (!names.includes(name)) report(`${ids[0]} needs $${name}`);
    for (const name of names) if (!wanted.has(name)) report(`${ids[0]} takes no $${name}`);
  }
  for (const [id, { place }] of definitions) {
    if (!used.has(id)) problems.push({ place, what: `${id} is not used` });
  }
  return problems;
}

/** A translation may leave messages out, and may add its own for the others to refer to. */
export function findTranslationProblems(translation: Catalogue[], english: Catalogue[]): Problem[] {
  const problems: Problem[] = [];
  const originals = define(english, []);
  const translated = define(translation, problems);
  const merged = new Map([...originals, ...translated]);
  const referred = new Set([...translated.values()].flatMap(({ references }) => [...references]));
  for (const [id, { place, references }] of translated) {
    const report = (what: string): unknown => problems.push({ place, what });
    for (const other of references) if (!merged.has(other)) report(`no catalogue has ${other}`);
    if (!originals.has(id)) {
      if (!referred.has(id)) report(`the English has no ${id}`);
      continue;
    }
    const given = variablesOf([id], originals);
    for (const name of variablesOf([id], merged)) {
      if (!given.has(name)) report(`${id} is given no $${name}`);
    }
  }
  return problems;
}
