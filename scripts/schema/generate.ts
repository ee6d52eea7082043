// Writes both sides of the boundary between C++ and the page from the C++ headers that define it.
// With --check it writes nothing, and fails if a file is out of date.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fieldsHeader, roleNamesHeader } from "./cpp.ts";
import { readDeclarations } from "./declarations.ts";
import { Schema } from "./schema.ts";
import { protocolTypes, shapeReader } from "./typescript.ts";

const COMMAND = "node scripts/schema/generate.ts";
const VISUALIZER = join(import.meta.dirname, "../../visualizer");

const HEADERS = [
  "src/scene/schema/calls.h",
  "src/scene/schema/options.h",
  "src/scene/schema/replies.h",
  "src/scene/shape.h",
  "src/scene/view.h",
  "src/machine/events.h",
  "src/lang/finding_kind.h",
];

const OUTPUTS = [
  { file: "src/scene/schema/fields.h", from: "src/scene/schema/", write: fieldsHeader },
  { file: "src/scene/schema/role_names.h", from: "src/scene/shape.h", write: roleNamesHeader },
  { file: "web/protocol.ts", from: "src/scene/schema/", write: protocolTypes },
  { file: "web/picture/shape.ts", from: "src/scene/shape.h", write: shapeReader },
];

const read = (file: string): string => readFileSync(join(VISUALIZER, file), "utf8");

function formatted(file: string, input: string): string {
  const options = { input, cwd: VISUALIZER, encoding: "utf8" } as const;
  return file.endsWith(".ts")
    ? execFileSync("biome", ["format", `--stdin-file-path=${file}`], options)
    : execFileSync("clang-format", [`--assume-filename=${file}`], options);
}

const schema = new Schema(HEADERS.map(read).flatMap(readDeclarations));
for (const { file, from, write } of OUTPUTS) {
  const notice = `// Generated from ${from} by \`${COMMAND}\`. Do not edit.\n`;
  const text = formatted(file, `${notice}\n${write(schema)}`);
  if (!process.argv.includes("--check")) {
    writeFileSync(join(VISUALIZER, file), text);
  } else if (read(file) !== text) {
    console.error(`visualizer/${file} is out of date. Run \`${COMMAND}\`.`);
    process.exitCode = 1;
  }
}
