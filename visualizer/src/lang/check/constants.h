// The places where C++ asks for a constant expression.
#pragma once

#include <cstdint>
#include <optional>

#include "lang/check/context.h"
#include "lang/check/evaluator.h"

namespace warpwalk::lang::cxx {

// What an integer constant is needed for.
enum class ConstantUse : uint8_t {
  Alignment,
  ArrayDesignator,
  ArraySize,
  BitFieldWidth,
  CaseValue,
  ConstexprIf,
  Enumerator,
  LaunchBound,
  StaticAssert,
  TemplateArgument,
};

class Constants {
 public:
  explicit Constants(Checker& checker);

  std::optional<uint64_t> try_evaluate(Expr* expr);
  std::optional<Image> try_image(const Expr* expr);
  uint64_t evaluate_integer(Expr* expr, ConstantUse use);

 private:
  TreeBuilder& tree_;
  Conversions& conversions_;
  Definer definer_;
};

}  // namespace warpwalk::lang::cxx
