// Compiles a program given as a string, for tests that have no need of the checks.
#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "lang/compile.h"

namespace warpwalk::testing {

inline std::shared_ptr<const lang::Program> program_of(const std::string& source) {
  const auto compilation =
      lang::compile({.files = {"test.cu"}, .read = [&](const std::string& path) {
                       return path == "test.cu" ? std::optional(source) : std::nullopt;
                     }});
  if (!compilation.accepted) throw std::runtime_error(compilation.diagnostics.back().message.str());
  return compilation.program;
}

}  // namespace warpwalk::testing
