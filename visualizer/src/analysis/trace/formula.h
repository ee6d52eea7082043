// The learner's own expressions, written out with one thread's numbers in place of the names.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "analysis/trace/trace.h"

namespace warpwalk::analysis {

struct Term {
  enum class Kind : uint8_t { Text, Variable, ThreadIdx, BlockIdx, BlockDim, GridDim };

  std::string text;
  Kind kind = Kind::Text;
};

using Terms = std::vector<Term>;

// name = symbols = numbers = value, such as
// `i` = `blockIdx.x * blockDim.x + threadIdx.x` = `2 * 8 + 3` = `19`.
struct Equation {
  std::string name;  // empty for the expression that was asked about
  Terms symbols;
  Terms numbers;  // empty where they would only repeat the symbols or the value
  std::string value;
  bool is_false = false;
  lang::Span span;
};

// The variables that an expression needs, each before its first use, and then the expression.
using Formula = std::vector<Equation>;

// Ends with `c[row * n + col]` = `c[2 * 8 + 3]` = `c[19]`.
Formula index_formula(const Trace& trace, Touch touch);

// Ends with `i < n` = `101 < 100` = `false`. The statement is a Test that the lane ran.
Formula test_formula(const Trace& trace, StatementId statement, uint32_t lane);

// The test that sent a thread away with nothing written; kNone if there was none.
StatementId guard_of(const Trace& trace, ThreadId thread);

std::string plain_text(const Terms& terms);
std::string plain_text(const Equation& equation);

}  // namespace warpwalk::analysis
