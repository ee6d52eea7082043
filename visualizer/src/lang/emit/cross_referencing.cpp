// A unit keeps every node that was made, those that were folded away included, so no walk is
// needed.
#include "lang/emit/cross_referencing.h"

#include <string>

namespace warpwalk::lang::cxx {
namespace {

void add_definition(const Variable& variable, const Expr& value, Sources& sources) {
  using Kind = CrossReferences::Definition::Kind;
  if (sources.in_library(variable.span)) return;
  const bool whole = variable.type->is_integer() && !variable.name.empty();
  sources.references.definitions.push_back(
      {std::string(variable.name), variable.span, value.span, whole ? Kind::Integer : Kind::Other,
       whole && value.is(ExprKind::Constant) ? value.bits : variable.constant.value_or(0)});
}

}  // namespace

void cross_reference(const Unit& unit, Sources& sources) {
  for (const Variable& variable : unit.all<Variable>()) {
    if (variable.first_value != nullptr) add_definition(variable, *variable.first_value, sources);
  }
  for (const Expr& expr : unit.all<Expr>()) {
    if (sources.in_library(expr.span)) continue;
    if (expr.is(ExprKind::Variable))
      sources.references.uses.push_back({expr.span, expr.variable->span});
    if (!expr.is(ExprKind::Assign)) continue;
    const Expr* target = expr.first;
    while (target->is(ExprKind::Member)) target = target->first;
    if (target->is(ExprKind::Variable)) add_definition(*target->variable, *expr.second, sources);
  }
}

}  // namespace warpwalk::lang::cxx
