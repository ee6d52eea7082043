// What is true of an instruction wherever it runs. Each fact is worked out when first asked for.
#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "analysis/cost/recipes.h"
#include "lang/bytecode.h"
#include "machine/bindings.h"

namespace warpwalk::analysis::cost {

class CodeFacts {
 public:
  struct Loop {
    std::vector<lang::Operand> variables;  // that it assigns
    bool counted = false;                  // it steps evenly towards a bound,
    bool may_wrap = false;                 // by an unsigned amount that only the run knows
  };
  struct Call {
    const Recipe* recipe = nullptr;
    const machine::WarpBuiltin* builtin = nullptr;
    uint32_t flops = 0;
    bool of_floats = false;  // its last argument is one
  };
  // What a warp still issues when none of its lanes goes into the body of an `if`.
  struct Predicated {
    Recipe recipe = kFree;
    float accesses = 0;
  };

  explicit CodeFacts(const lang::Program& program) : program_(program) {}

  [[nodiscard]] const lang::Program& program() const { return program_; }
  const Loop& loop_at(lang::Pc foot);
  const Call& call_at(lang::Pc pc);
  // Null unless what a branch skips is short and plain enough to run under a predicate instead.
  const Predicated* predicated_at(lang::Pc branch);
  [[nodiscard]] std::string_view inlined_at(lang::Pc pc) const;

 private:
  const lang::Program& program_;
  std::vector<machine::Binding> bindings_;
  std::map<lang::Pc, Loop> loops_;
  std::map<lang::Pc, Call> calls_;
  std::map<lang::Pc, std::optional<Predicated>> predicated_;
};

}  // namespace warpwalk::analysis::cost
