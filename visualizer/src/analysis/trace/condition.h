// A breakpoint's condition: an expression over one thread's scalar variables.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/trace/trace.h"
#include "lang/language.h"

namespace warpwalk::analysis {

struct BadCondition {
  Message message;
};

class Condition {
 public:
  // Gives nothing for a variable that has no value. `threadIdx.x` is one name.
  using Lookup = std::function<std::optional<Number>(const std::string& name)>;

  // Throws BadCondition. An empty condition always holds.
  Condition(std::string_view text, const lang::Language& language);

  // False if it needs a variable that has no value, or divides by zero.
  [[nodiscard]] bool holds(const Lookup& lookup) const;

 private:
  // A comparison leaves its right operand in `compared_with`, for the next link of a chain.
  [[nodiscard]] std::optional<Number> evaluate(const lang::ConditionNode& node,
                                               const Lookup& lookup,
                                               Number* compared_with = nullptr) const;

  std::vector<lang::ConditionNode> nodes_;  // the root is last
};

}  // namespace warpwalk::analysis
