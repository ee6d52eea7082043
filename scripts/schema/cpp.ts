// Writes what C++20 cannot find out for itself: the names of fields, enumerators and calls.
import type { Declaration } from "./declarations.ts";
import { kebabCase, type Schema } from "./schema.ts";

const nameArray = (names: string[]): string =>
  `std::array<std::string_view, ${names.length}>{${names.map((name) => `"${name}"`)}}`;

const enumeratorNames = (schema: Schema, enumName: string): string =>
  nameArray(schema.enumerators(enumName).map(({ name }) => kebabCase(name)));

function describe(schema: Schema, declaration: Declaration): string[] {
  const { kind, name } = declaration;
  const type = declaration.qualified.replace(/^scene::(schema::)?/, "");
  if (kind === "alias") return [];
  if (kind === "enum") {
    return [
      `template <> inline constexpr auto kEnumerators<${type}> = ${enumeratorNames(schema, name)};`,
    ];
  }
  const fields = schema.allFields(declaration).map((field) => field.name);
  const parameters = fields.length > 0 ? "auto& self, auto take" : "auto& /*self*/, auto /*take*/";
  return [
    `template <> struct Fields<${type}> {
      static constexpr auto kNames = ${nameArray(fields)};
      static void visit(${parameters}) {
        ${fields.map((field) => `take("${field}", self.${field});`).join("\n")}
      }
    };`,
  ];
}

export function fieldsHeader(schema: Schema): string {
  const calls = schema.calls.map(({ op, request }) => `take("${op}", ${request.name}{});`);
  const floats = schema.shapeFloats.map((path) => `static_cast<float>(shape.${path})`);
  return `#pragma once

#include <array>
#include <string_view>

#include "scene/schema/calls.h"
#include "scene/shape.h"

namespace warpwalk::scene::schema {

template <class Struct> struct Fields {};
template <class Enum> inline constexpr auto kEnumerators = nullptr;

${schema.protocol.flatMap((each) => describe(schema, each)).join("\n\n")}

// Gives the name of each call, and a blank request for it.
void visit_calls(auto take) {
${calls.join("\n")}
}

inline auto floats_of(const Shape& shape) { return std::array{${floats}}; }

}  // namespace warpwalk::scene::schema
`;
}

export function roleNamesHeader(schema: Schema): string {
  return `#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "scene/shape.h"

namespace warpwalk::scene {

// The colour of a role is the CSS variable --ww-NAME.
inline constexpr auto kRoleNames = ${enumeratorNames(schema, "Role")};

constexpr std::string_view name_of(Role role) { return kRoleNames[static_cast<size_t>(role)]; }

}  // namespace warpwalk::scene
`;
}
