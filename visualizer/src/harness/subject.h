// A source with no `main`, and its functions compiled one at a time, to be looked at.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "harness/hints.h"
#include "harness/usage.h"
#include "lang/compile.h"

namespace warpwalk::harness {

struct Subject {
  lang::CompileOptions options;
  std::shared_ptr<const lang::Inventory> inventory;
  std::vector<Hint> hints;

  [[nodiscard]] lang::Compilation compile(std::string host_program) const;
  // `wanted`, or something like it that the source has not taken.
  [[nodiscard]] std::string free_name(std::string wanted) const;
};

// One function, with a value for each of its template's parameters.
struct Instance {
  const lang::Definition* definition = nullptr;
  std::string name;                  // "reduce<float, 256>"
  std::vector<Scalar> arguments;     // the template's
  std::vector<std::string> guessed;  // the names of those that nothing gave
  lang::Compilation compilation;
  uint32_t function = lang::kNone;  // in that program, if it was accepted
  Usage usage;                      // likewise

  [[nodiscard]] const lang::Program& program() const { return *compilation.program; }
};

Instance instantiate(const Subject& subject, const lang::Definition& definition);

}  // namespace warpwalk::harness
