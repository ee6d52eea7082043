// Tries the declared operators first, then the built-in meaning.
#include "lang/check/operators.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "lang/check/checker.h"

namespace warpwalk::lang::cxx {
namespace {

constexpr std::array<std::string_view, 22> kOperatorNames{
    "operator+", "operator-",  "operator*",  "operator/",  "operator%",  "operator&",
    "operator|", "operator^",  "operator<<", "operator>>", "operator==", "operator!=",
    "operator<", "operator<=", "operator>",  "operator>=", "operator&&", "operator||",
    "operator-", "operator~",  "operator!",  "operator+"};
constexpr std::array<std::string_view, 10> kAssignmentNames{
    "operator+=", "operator-=", "operator*=", "operator/=",  "operator%=",
    "operator&=", "operator|=", "operator^=", "operator<<=", "operator>>="};

std::string_view operator_symbol(std::string_view name) {
  return name.substr(std::string_view("operator").size());
}

bool may_overload(const Expr* operand) {
  return operand->type->is_class() || operand->type->is(TypeKind::Enum);
}

bool is_throw(const Expr* expr) {
  return expr->is(ExprKind::Call) && expr->function != nullptr &&
         expr->function->name == "__throw_value";
}

bool needs_integers(Operator op) { return op >= Operator::Remainder && op <= Operator::ShiftRight; }

Message operand_advice(std::string_view symbol, const Expr* left, const Expr* right) {
  if (symbol.starts_with('%') && (left->type->is_real() || right->type->is_real())) {
    return msg("operator-remainder-of-reals");
  }
  if (symbol == "^" && left->type->is_real()) return msg("operator-not-power");
  for (const Expr* operand : {left, right}) {
    if (operand->is_built_in_variable())
      return msg("operator-pick-dimension", {{"name", operand->text}});
  }
  const bool one_pointer = left->type->is_pointer() != right->type->is_pointer();
  return one_pointer && !may_overload(left) && !may_overload(right) ? msg("operator-one-pointer")
                                                                    : Message();
}

}  // namespace

std::string_view operator_name(Operator op, bool assigning) {
  const auto index = static_cast<size_t>(op);
  return assigning ? kAssignmentNames[index] : kOperatorNames[index];
}

void reject_operands(std::string_view name, const Expr* left, const Expr* right, Span span) {
  const std::string_view symbol = operator_symbol(name);
  reject(span,
         msg("operator-operands", {{"operator", symbol},
                                   {"left", left->type->decayed()->spelling()},
                                   {"right", right->type->decayed()->spelling()}}),
         operand_advice(symbol, left, right));
}

void reject_operand(std::string_view name, const Type* type, Span span) {
  reject(span, msg("operator-operand",
                   {{"operator", operator_symbol(name)}, {"type", type->spelling()}}));
}

Operators::Operators(Checker& checker)
    : unit_(checker.unit),
      context_(checker.context),
      tree_(checker.tree),
      types_(checker.types),
      names_(checker.names),
      ranking_(checker.ranking),
      conversions_(checker.conversions),
      initialization_(checker.initialization),
      overloads_(checker.overloads),
      calls_(checker.calls),
      pointers_(checker.pointers) {}

Expr* Operators::overloaded(std::string_view name, const Exprs& operands, Span span) {
  if (std::ranges::none_of(operands, may_overload)) return nullptr;
  const bool member_only = name == "operator=" || name == "operator[]" || name == "operator->";
  Overloads set{.name = name, .by_argument = !member_only};
  const auto add = [&](const Symbol* symbol) {
    if (symbol == nullptr) return;
    set.functions.insert(set.functions.end(), symbol->functions.begin(), symbol->functions.end());
  };
  const Type* left = operands.front()->type;
  if (left->is_class()) {
    types_.complete(left, span);
    add(names_.lookup_in(left->record->scope, name, span));
  }
  if (!member_only) {
    const Symbol* visible = names_.lookup(name, span);
    const bool hidden = visible != nullptr && visible->owner != nullptr;
    add(hidden ? names_.merge(find_from(context_.scope->enclosing_namespace(), name, false), span)
               : visible);
  }
  const bool has_class =
      std::ranges::any_of(operands, [](const Expr* each) { return each->type->is_class(); });
  const CallSite site{
      .arguments = operands, .span = span, .is_operator = true, .user_conversions = has_class};
  const Resolution found = overloads_.resolve(set, site);
  if (found.best == nullptr) return nullptr;
  Function* function = found.rival != nullptr ? overloads_.choose(set, site) : found.best;
  if (function->owner == nullptr) return calls_.invoke(function, nullptr, operands, span);
  return calls_.invoke(function, operands.front(), std::span(operands).subspan(1), span);
}

Expr* Operators::unary(Operator op, Expr* operand, Span span) {
  if (Expr* call = overloaded(operator_name(op), {operand}, span)) return call;
  if (op == Operator::Plus && operand->type->is_class() &&
      operand->type->record->as_function != nullptr) {
    return conversions_.convert(operand, operand->type->record->as_function->type->pointer());
  }
  Expr* read = op == Operator::Not ? conversions_.condition(operand)
                                   : conversions_.promote(conversions_.to_scalar(operand));
  const Type* type = read->type;
  if (op == Operator::Plus && (type->is_number() || type->is_pointer())) return read;
  if (op == Operator::Complement ? !type->is_integer() : !type->is_number()) {
    reject_operand(operator_name(op), type, span);
  }
  return tree_.arithmetic(op, read, span);
}

// The pointer type that both can become, or null.
const Type* Operators::common_pointer(Expr* left, Expr* right) {
  const uint8_t qualifiers = (left->type->is_pointer() ? left->type->element->qualifiers : 0) |
                             (right->type->is_pointer() ? right->type->element->qualifiers : 0);
  for (const Type* each : {left->type, right->type}) {
    if (!each->is_pointer() && !each->is(TypeKind::Null)) continue;
    const Type* both = each->is_pointer() ? each->element->qualified(qualifiers)->pointer() : each;
    if (ranking_.standard_conversion(left, both) && ranking_.standard_conversion(right, both))
      return both;
  }
  return nullptr;
}

Expr* Operators::builtin_binary(Operator op, Expr* left, Expr* right, Span span) {
  const Type* one = left->type;
  const Type* other = right->type;
  if (one->is_number() && other->is_number()) {
    if (needs_integers(op) && (one->is_real() || other->is_real())) return nullptr;
    if (op == Operator::ShiftLeft || op == Operator::ShiftRight) {
      return tree_.arithmetic(op, conversions_.promote(left), conversions_.promote(right), span);
    }
    const Type* common = conversions_.common_type(one, other);
    return tree_.arithmetic(op, tree_.scalar_cast(left, common), tree_.scalar_cast(right, common),
                            span);
  }
  if (is_comparison(op)) {
    if (one->is(TypeKind::Enum) && one == other) {
      return tree_.arithmetic(op, tree_.scalar_cast(left, conversions_.promoted(one)),
                              tree_.scalar_cast(right, conversions_.promoted(one)), span);
    }
    const Type* common = common_pointer(left, right);
    return common != nullptr ? tree_.arithmetic(op, conversions_.convert(left, common),
                                                conversions_.convert(right, common), span)
                             : nullptr;
  }
  if (op != Operator::Add && op != Operator::Subtract) return nullptr;
  if (one->is_pointer() && other->is_integer_like()) return pointers_.offset(op, left, right, span);
  if (op == Operator::Add) {
    return other->is_pointer() && one->is_integer_like() ? pointers_.offset(op, right, left, span)
                                                         : nullptr;
  }
  if (!one->is_pointer() || !other->is_pointer() ||
      one->element->plain() != other->element->plain()) {
    return nullptr;
  }
  const Type* wide = tree_.type(TypeKind::Long);
  return tree_.arithmetic(Operator::Divide, tree_.node(ExprKind::Distance, wide, span, left, right),
                          tree_.scalar_cast(tree_.size_of(one->element, span), wide), span);
}

Expr* Operators::binary(Operator op, Expr* left, Expr* right, Span span) {
  if (Expr* call = overloaded(operator_name(op), {left, right}, span)) return call;
  if (op == Operator::NotEqual && left->type->is_class() && right->type->is_class()) {
    if (Expr* equal = overloaded(operator_name(Operator::Equal), {left, right}, span)) {
      unit_.uses_cxx20 = true;
      return unary(Operator::Not, equal, span);
    }
  }
  if (op == Operator::And || op == Operator::Or) {
    Expr* first = conversions_.condition(left);
    Expr* second = conversions_.condition(right);
    if (first->is(ExprKind::Constant)) {
      return (first->bits != 0) == (op == Operator::Or) ? tree_.with_span(first, span) : second;
    }
    Expr* expr = tree_.node(ExprKind::Logical, first->type, span, first, second);
    expr->op = op;
    return expr;
  }
  Expr* result =
      builtin_binary(op, conversions_.to_scalar(left), conversions_.to_scalar(right), span);
  if (result == nullptr) reject_operands(operator_name(op), left, right, span);
  return result;
}

Expr* Operators::comma(Expr* left, Expr* right) {
  Expr* call = overloaded("operator,", {left, right}, join(left->span, right->span));
  if (call != nullptr) return call;
  Expr* made = tree_.sequence(left, right);
  made->drops_number = left->type->is_number() && !left->has_write;
  return made;
}

Expr* Operators::conditional(Expr* test, Expr* yes, Expr* no, Span span) {
  test = conversions_.condition(test);
  if (is_throw(yes) != is_throw(no)) {
    Expr* nothing = initialization_.value_initialize(tree_.type(TypeKind::Void), span);
    return tree_.sequence(tree_.node(ExprKind::Conditional, nothing->type, span, test,
                                     is_throw(yes) ? yes : nothing, is_throw(no) ? no : nothing),
                          is_throw(yes) ? no : yes);
  }
  if (yes->is_lvalue() && no->is_lvalue()) {  // as in `to_file ? file : std::cout`
    if (types_.derivation(yes->type, no->type, span) > 0)
      yes = tree_.as_base(yes, no->type->record);
    if (types_.derivation(no->type, yes->type, span) > 0) no = tree_.as_base(no, yes->type->record);
  }
  const Type* type = yes->type->plain();
  const bool same = type == no->type->plain() && !type->is(TypeKind::Unresolved);
  Category category = Category::Prvalue;
  if (same && yes->is_place() && yes->category == no->category && !type->is_function() &&
      !yes->range && !no->range) {
    category = yes->category;
    type = yes->type->qualified(no->type->qualifiers);
  } else if (type->is_class() || no->type->is_class()) {
    if (!same && !(type->is_class() && ranking_.conversion(no, type))) type = no->type->decayed();
    yes = initialization_.initialize(type, yes);
    no = initialization_.initialize(type, no);
  } else if (!same || !type->is_void()) {
    yes = tree_.value(yes);
    no = tree_.value(no);
    type = yes->type;
    if (type != no->type) {
      type = type->is_number() && no->type->is_number() ? conversions_.common_type(type, no->type)
                                                        : common_pointer(yes, no);
    }
    if (type == nullptr) {
      reject(span, msg("operator-no-common-type",
                       {{"first", yes->type->spelling()}, {"second", no->type->spelling()}}));
    }
    yes = conversions_.convert(yes, type);
    no = conversions_.convert(no, type);
  }
  if (test->is(ExprKind::Constant) && category == Category::Prvalue)
    return test->bits != 0 ? yes : no;
  Expr* expr = tree_.node(ExprKind::Conditional, type, span, test, yes, no);
  expr->category = category;
  return expr;
}

}  // namespace warpwalk::lang::cxx
