// The declarations that cross from C++ to the page, and the names that they go by there.
import type { Declaration, Field, Struct } from "./declarations.ts";

export type NamedStruct = Declaration & Struct;

export interface Call {
  op: string;
  request: NamedStruct;
  reply: string;
}

const joinWords = (name: string, separator: string): string =>
  name
    .replace(/^k(?=[A-Z])/, "")
    .replace(/\B[A-Z]/g, `${separator}$&`)
    .toLowerCase();

/** The enumerator `BlockIdx` is "block-idx". */
export const kebabCase = (name: string): string => joinWords(name, "-");

export class Schema {
  readonly #all: Declaration[];

  /** Where two declarations share a name, the earlier one is meant. */
  constructor(declarations: Declaration[]) {
    this.#all = declarations;
  }

  get calls(): Call[] {
    return this.#all
      .filter(({ name }) => name.endsWith("Request"))
      .map(({ name }) => {
        const request = this.struct(name);
        const reply = this.#lineage(request).findLast((each) => each.reply)?.reply;
        if (!reply) throw new Error(`${name} has no \`using Reply\``);
        return { op: joinWords(name.replace(/Request$/, ""), "_"), request, reply };
      });
  }

  find(type: string): Declaration | undefined {
    return this.#all.find(({ qualified }) => `::${qualified}`.endsWith(`::${type}`));
  }

  struct(name: string): NamedStruct {
    const found = this.find(name);
    if (found?.kind !== "struct") throw new Error(`There is no struct ${name}`);
    if (found.unread[0]) throw new Error(`${name} has \`${found.unread[0]}\`, which is no field`);
    return found;
  }

  enumerators(name: string): { name: string; value: number }[] {
    const found = this.find(name);
    if (found?.kind !== "enum") throw new Error(`There is no enum ${name}`);
    return found.enumerators;
  }

  /** Those of its bases first. */
  allFields(struct: NamedStruct): Field[] {
    return this.#lineage(struct).flatMap(({ fields }) => fields);
  }

  /** These types and all that they mention, each after those that it mentions. */
  reachedFrom(types: string[]): Declaration[] {
    const reached = new Set<Declaration>();
    const visit = (type: string): void => {
      const found = this.find(type);
      if (!found || reached.has(found)) return;
      if (found.kind === "struct") {
        const { base, fields } = this.struct(type);
        const mentioned = [base, ...fields.map((field) => field.type)].join(" ");
        for (const [name] of mentioned.matchAll(/[\w:]+/g)) visit(name);
      }
      reached.add(found);
    };
    for (const type of types) visit(type);
    return [...reached];
  }

  /** All that a call may send or receive. */
  get protocol(): Declaration[] {
    const ends = this.calls.flatMap(({ request, reply }) => [request.name, reply]);
    return this.reachedFrom(["Failure", ...ends]);
  }

  /** A shape's fields in the order of its floats, each by its path, such as `box.x`. */
  get shapeFloats(): string[] {
    const flatten = ({ name, type }: Field): string[] =>
      this.find(type)?.kind === "struct"
        ? this.struct(type)
            .fields.flatMap(flatten)
            .map((path) => `${name}.${path}`)
        : [name];
    return this.struct("Shape").fields.flatMap(flatten);
  }

  #lineage(struct: NamedStruct): NamedStruct[] {
    return [...(struct.base ? this.#lineage(this.struct(struct.base)) : []), struct];
  }
}
