// Asks the evaluator, and rejects what had to be constant and is not.
#include "lang/check/constants.h"

#include "lang/check/checker.h"

namespace warpwalk::lang::cxx {
namespace {

Message describe(ConstantUse use) {
  switch (use) {
    case ConstantUse::Alignment:
      return msg("constant-alignment");
    case ConstantUse::ArrayDesignator:
      return msg("constant-array-designator");
    case ConstantUse::ArraySize:
      return msg("constant-array-size");
    case ConstantUse::BitFieldWidth:
      return msg("constant-bit-field-width");
    case ConstantUse::CaseValue:
      return msg("constant-case-value");
    case ConstantUse::ConstexprIf:
      return msg("constant-constexpr-if");
    case ConstantUse::Enumerator:
      return msg("constant-enumerator");
    case ConstantUse::LaunchBound:
      return msg("constant-launch-bound");
    case ConstantUse::StaticAssert:
      return msg("constant-static-assert");
    case ConstantUse::TemplateArgument:
      return msg("constant-template-argument");
  }
  return {};
}

}  // namespace

Constants::Constants(Checker& checker)
    : tree_(checker.tree),
      conversions_(checker.conversions),
      definer_([&parser = checker.instantiator](Function* function) { parser.define(function); }) {}

std::optional<uint64_t> Constants::try_evaluate(Expr* expr) {
  if (!expr->type->is_scalar()) return std::nullopt;
  return evaluate_number(tree_.value(expr), definer_);
}

std::optional<Image> Constants::try_image(const Expr* expr) {
  return evaluate_image(expr, definer_);
}

uint64_t Constants::evaluate_integer(Expr* expr, ConstantUse use) {
  Expr* number = conversions_.to_scalar(expr);
  if (!number->type->is_integer() && !number->type->is(TypeKind::Enum)) {
    reject(expr->span, msg("constant-not-integer",
                           {{"what", describe(use)}, {"type", number->type->spelling()}}));
  }
  const std::optional<uint64_t> bits = try_evaluate(number);
  if (!bits) {
    reject(expr->span, msg("constant-not-known", {{"what", describe(use)}}));
  }
  return *bits;
}

}  // namespace warpwalk::lang::cxx
