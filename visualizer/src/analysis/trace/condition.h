// A breakpoint's condition: a C expression over one thread's scalar variables.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/trace/trace.h"

namespace warpwalk::analysis {

struct BadCondition {
  Message message;
};

class Condition {
 public:
  // Gives nothing for a variable that has no value. `threadIdx.x` is one name.
  using Lookup = std::function<std::optional<Number>(const std::string& name)>;

  // Throws BadCondition. An empty condition always holds.
  explicit Condition(std::string_view text);

  // False if it needs a variable that has no value, or divides by zero.
  [[nodiscard]] bool holds(const Lookup& lookup) const;

 private:
  class Parser;
  struct Node {
    enum class Kind : uint8_t { Literal, Name, Unary, Binary };

    Kind kind = Kind::Literal;
    std::string text;  // a name or an operator
    Number value;
    size_t left = 0;
    size_t right = 0;
  };

  [[nodiscard]] std::optional<Number> evaluate(const Node& node, const Lookup& lookup) const;

  std::vector<Node> nodes_;  // the root is last
};

}  // namespace warpwalk::analysis
