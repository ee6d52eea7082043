// Writes the schema as TypeScript.
import type { Declaration, Field } from "./declarations.ts";
import { kebabCase, type Schema } from "./schema.ts";

const PLAIN_TYPES: [cpp: RegExp, typescript: string][] = [
  [/^(std::string|Message)$/, "string"],
  [/^(int|u?int\d+_t|float|double)$/, "number"],
  [/^bool$/, "boolean"],
];

function typeOf(schema: Schema, cpp: string): string {
  const item = /^std::vector<(.*)>$/.exec(cpp)?.[1];
  if (item) return `${typeOf(schema, item)}[]`;
  const value = /^std::map<std::string, (.*)>$/.exec(cpp)?.[1];
  if (value) return `Record<string, ${typeOf(schema, value)}>`;
  const type = PLAIN_TYPES.find(([pattern]) => pattern.test(cpp))?.[1] ?? schema.find(cpp)?.name;
  if (!type) throw new Error(`${cpp} cannot be sent to the page`);
  return type;
}

const documented = (comment: string, code: string): string =>
  comment ? `/** ${comment} */\n${code}` : code;

function property(schema: Schema, { name, type, comment }: Field): string {
  const optional = /^std::optional<(.*)>$/.exec(type)?.[1];
  return documented(comment, `${name}${optional ? "?" : ""}: ${typeOf(schema, optional ?? type)};`);
}

const namesOf = (schema: Schema, enumName: string): string[] =>
  schema.enumerators(enumName).map(({ name }) => JSON.stringify(kebabCase(name)));

function declare(schema: Schema, declaration: Declaration): string {
  const { name } = declaration;
  if (declaration.kind === "alias") return `export type ${name} = ${declaration.typescript};`;
  if (declaration.kind === "enum")
    return `export type ${name} = ${namesOf(schema, name).join("|")};`;
  const { base, fields } = declaration;
  if (fields.length === 0) return `export type ${name} = ${base ?? "Record<never, never>"};`;
  const properties = fields.map((field) => property(schema, field)).join("\n");
  return `export interface ${name} ${base ? `extends ${base}` : ""} {\n${properties}\n}`;
}

export function protocolTypes(schema: Schema): string {
  const types = schema.protocol.map((each) => documented(each.comment, declare(schema, each)));
  const calls = schema.calls.map(
    ({ op, request, reply }) => `${op}: { request: ${request.name}; reply: ${reply} };`,
  );
  return `${types.join("\n\n")}\n\nexport interface Calls {\n${calls.join("\n")}\n}\n`;
}

export function shapeReader(schema: Schema): string {
  const constants = (enumName: string): string[] =>
    schema.enumerators(enumName).map(({ name, value }) => {
      const key = kebabCase(name).replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
      return `${key}: ${value}`;
    });
  const floats = schema.shapeFloats.map((path) => path.split(".").at(-1));
  return `/** A shape's role is a place in this list. Its colour is the CSS variable --ww-NAME. */
export const ROLES = [${namesOf(schema, "Role")}];
export const KIND = { ${constants("ShapeKind")} };
export const FLAG = { ${constants("Flag")} };

export interface Shape {
${floats.map((name) => `${name}: number;`).join("\n")}
}

/** The shapes of a frame, from the floats that the module gives for it. */
export function* shapesIn(floats: Float32Array): Generator<Shape> {
  for (let at = 0; at < floats.length; ) {
    yield { ${floats.map((name) => `${name}: floats[at++] ?? 0`)} };
  }
}
`;
}
