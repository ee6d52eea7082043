// The generator of the protocol's TypeScript, which must never leave a field out in silence.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readDeclarations } from "../../../scripts/schema/declarations.ts";
import { Schema } from "../../../scripts/schema/schema.ts";
import { protocolTypes } from "../../../scripts/schema/typescript.ts";

const typesWith = (member: string): string =>
  protocolTypes(
    new Schema(
      readDeclarations(`namespace warpwalk::scene::schema {

enum class Mood : uint8_t {
  Calm,  // as a rule
  VeryCross,
};

struct Nothing {};

struct TakeTurnRequest {
  using Reply = Nothing;
  ${member}
};
`),
    ),
  );

test("a request becomes a call, with its fields, their comments and the types they use", () => {
  const types = typesWith("std::optional<std::vector<Mood>> moods;  // Oldest first.");
  assert.match(types, /export type Mood = "calm"\|"very-cross";/);
  assert.match(types, /\/\*\* Oldest first\. \*\/\nmoods\?: Mood\[\];/);
  assert.match(types, /take_turn: \{ request: TakeTurnRequest; reply: Nothing \}/);
});

test("a member that cannot cross is an error that names it", () => {
  assert.throws(() => typesWith("std::set<int> seen;"), /std::set<int> cannot be sent/);
  assert.throws(() => typesWith("int lanes[32];"), /TakeTurnRequest has `int lanes\[32\];`/);
  assert.throws(() => typesWith("int x, y;"), /int x, cannot be sent/);
});
