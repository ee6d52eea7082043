// Reads the structs, enums and aliases of a C++ header, as clang-format lays them out.

export interface Field {
  name: string;
  type: string;
  comment: string;
}

export interface Struct {
  kind: "struct";
  base?: string;
  /** The type that its `using Reply` names. */
  reply?: string;
  fields: Field[];
  /** Lines that are neither a field nor a function, which would silently be left out. */
  unread: string[];
}

export interface Enum {
  kind: "enum";
  enumerators: { name: string; value: number }[];
}

/** `using Name = Type;  // TypeScript: type` */
export interface Alias {
  kind: "alias";
  typescript: string;
}

export type Declaration = (Struct | Enum | Alias) & {
  name: string;
  /** With its namespace, from inside `warpwalk`. */
  qualified: string;
  comment: string;
};

const ABOVE = String.raw`^(?<above>(?: *//.*\n)*)`;
const STRUCT = new RegExp(
  String.raw`${ABOVE}struct (?<name>\w+)(?: : (?<base>\w+))? \{(?<body>|\n[^]*?\n)\};`,
  "gm",
);
const ENUM = new RegExp(
  String.raw`${ABOVE} *enum (?:class )?(?<name>\w+) : \w+ \{(?<body>[^]*?)\};`,
  "gm",
);
const ALIAS = /^using (?<name>\w+) = .*; +\/\/ TypeScript: (?<body>.*)/gm;
const MEMBER = new RegExp(`${ABOVE} {2}(?<code>\\S.*?)(?<beside> +//.*)?$`, "gm");
const FIELD = /^(?<type>[\w:<>, ]+) (?<name>\w+)(?: = .*)?;$/;

const prose = (comments: string): string => comments.replace(/\s*\/\/ ?/g, " ").trim();

const groupsOf = (text: string, pattern: RegExp): Record<string, string | undefined>[] =>
  [...text.matchAll(pattern)].map((match) => match.groups ?? {});

function readStruct(body: string, base: string | undefined): Struct {
  const struct: Struct = { kind: "struct", base, fields: [], unread: [] };
  for (const { above = "", code = "", beside = "" } of groupsOf(body.replace(ENUM, ""), MEMBER)) {
    const { name, type } = FIELD.exec(code)?.groups ?? {};
    const reply = /^using Reply = (\w+);$/.exec(code)?.[1];
    if (reply) struct.reply = reply;
    else if (name && type) struct.fields.push({ name, type, comment: prose(above + beside) });
    else if (!/\(.*\) const|^\}$/.test(code)) struct.unread.push(code);
  }
  return struct;
}

function readEnum(body: string): Enum {
  const listed = groupsOf(body.replace(/\/\/.*/g, ""), /(?<name>\w+)(?: = (?<given>\d+))?/g);
  let value = -1;
  const enumerators = listed.map(({ name = "", given }) => {
    value = Number(given ?? value + 1);
    return { name, value };
  });
  return { kind: "enum", enumerators };
}

export function readDeclarations(header: string): Declaration[] {
  // Any namespace before the last only declares what the header refers to.
  const namespace = groupsOf(header, /^namespace warpwalk::(?<name>\S+) \{/gm).at(-1)?.name;
  const read = (pattern: RegExp, parse: (body: string, base?: string) => Struct | Enum | Alias) =>
    groupsOf(header, pattern).map(({ above = "", name = "", body = "", base }) => ({
      ...parse(body, base),
      name,
      qualified: `${namespace}::${name}`,
      comment: prose(above),
    }));
  return [
    ...read(ALIAS, (typescript) => ({ kind: "alias", typescript })),
    ...read(ENUM, readEnum),
    ...read(STRUCT, readStruct),
  ];
}
