// Adds to a program the bytecode that python/warpwalk/compiler/ has made of one kernel.
//
// A module is JSON that mirrors the builders: its fields and enumerators have the names of
// instruction.h, symbols.h and source_map.h. It has `types`, `globals`, `expressions` and
// `functions`, each numbered within the module, and the first function is the kernel. An item of a
// function's `code` is an instruction with its origin, a `statement`, a `label`, or the `end`. An
// operand is a register's number, or has `bits`, a `global` with an `offset`, or a `string`.
#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>

#include "lang/builder/program_builder.h"

namespace warpwalk::lang::python {

// Gives the kernel's number. Throws if anything that the module refers to is not there.
uint32_t assemble(const nlohmann::json& module, ProgramBuilder& builder);

Span read_span(const nlohmann::json& written, const Sources& sources);  // [file, begin, end]

}  // namespace warpwalk::lang::python
