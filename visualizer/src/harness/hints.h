// The learner's corrections, which are comments in their source: `// harness: out has n elements`.
// docs/reference/harness.md gives the syntax.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/plan.h"

namespace warpwalk::harness {

struct Hint {
  enum class Kind : uint8_t {
    Value,     // n = 1000; alpha = 0.5f; T = double; block = 16, 16; grid = n / 256; shared = 1024
    Length,    // out has n * n elements
    Contents,  // labels holds indices below classes
    Rule,      // n is a multiple of 4; n is a power of two; n is any size
    Compare,   // compare with add_on_cpu; compare with nothing
    Run,       // run scale
  };

  Kind kind = Kind::Value;
  std::string function;  // as in `// harness(scale): ...`; empty if it is for all
  std::string name;      // of the size, scalar or array; empty for Compare and Run
  std::string value;     // the rest: "n * n", "indices below classes", "a multiple of 4"
  lang::Span span;       // of the comment
};

std::optional<Hint> parse_hint(const lang::Annotation& annotation);
std::string comment_of(const Hint& hint);

// How a hint names what an array holds: "zeros", "indices below n".
std::string spelling_of(Contents contents, const Formula& bound);
// And the rule that a size follows: "a multiple of 4".
std::string spelling_of(const Size& size);

// The first file with this hint in place of any that said the same of the same name, or else above
// `function`. A hint with no value takes the old one away.
std::string with_hint(const lang::Inventory& inventory, const lang::Definition& function,
                      const Hint& hint);

// The last hint of this kind about this name that is meant for the function, or null.
const Hint* find_hint(const std::vector<Hint>& hints, const lang::Definition& function,
                      Hint::Kind kind, std::string_view name = "");

// Makes a draft obey the hints for this function. One that it cannot obey becomes a question.
void apply_hints(const lang::Inventory& inventory, const lang::Definition& function, Plan& plan);

}  // namespace warpwalk::harness
