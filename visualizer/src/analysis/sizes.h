// Finds the number in the learner's source that makes a loop long, a grid wide or an array large.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "machine/machine.h"

namespace warpwalk::analysis {

struct Size {
  enum class Kind : uint8_t {
    Named,     // a macro, a variable or a parameter
    Option,    // a macro that -D sets
    Argument,  // a variable that is read from the program's arguments
    Literal,   // a number with no name
  };

  Kind kind = Kind::Literal;
  std::string name;
  lang::Span span;     // where it gets its value
  uint64_t value = 0;  // if the source tells it
};

// Each follows names back to where a number is written, and takes the largest that it comes to.
// The machine must be between slices, or over.
std::optional<Size> size_in(lang::Span expression, const machine::Machine& machine);
std::optional<Size> size_of(const machine::Launch& launch, const machine::Machine& machine);
std::optional<Size> size_of(const machine::Allocation& allocation, const machine::Machine& machine);

// "`N` on line 5", for a reader who is looking at the file `from`.
Message describe(const Size& size, const lang::Sources& sources, lang::FileId from);
// "Lower `N` on line 5". Empty if there are none.
Message advice_on(std::span<const Size> sizes, const lang::Sources& sources, lang::FileId from);

}  // namespace warpwalk::analysis
