// The operators, built in and overloaded.
#include "lang/check/operators.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <utility>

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

Message const_advice(const Expr* target, const Function* here) {
  if (target->is(ExprKind::Deref)) return msg("operator-const-pointee");
  const bool captured = here != nullptr && here->is_lambda() && target->is(ExprKind::Member) &&
                        target->first->type->record == here->owner;
  return captured ? msg("operator-const-capture") : Message();
}

[[noreturn]] void reject_operands(std::string_view name, const Expr* left, const Expr* right,
                                  Span span) {
  const std::string_view symbol = operator_symbol(name);
  reject(span,
         msg("operator-operands", {{"operator", symbol},
                                   {"left", left->type->decayed()->spelling()},
                                   {"right", right->type->decayed()->spelling()}}),
         operand_advice(symbol, left, right));
}

[[noreturn]] void reject_operand(std::string_view name, const Type* type, Span span) {
  reject(span, msg("operator-operand",
                   {{"operator", operator_symbol(name)}, {"type", type->spelling()}}));
}

}  // namespace

Operators::Operators(Checker& checker)
    : sources_(checker.sources),
      context_(checker.context),
      tree_(checker.tree),
      types_(checker.types),
      constants_(checker.constants),
      warnings_(checker.warnings),
      names_(checker.names),
      ranking_(checker.ranking),
      conversions_(checker.conversions),
      initialization_(checker.initialization),
      overloads_(checker.overloads),
      calls_(checker.calls) {}

std::string_view operator_name(Operator op, bool assigning) {
  const auto index = static_cast<size_t>(op);
  return assigning ? kAssignmentNames[index] : kOperatorNames[index];
}

// Null if no declared operator fits, which leaves the built-in one.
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

Expr* Operators::offset(Operator op, Expr* pointer, Expr* index, Span span) {
  const Type* element = pointer->type->element;
  const Type* wide = tree_.type(TypeKind::Long);
  index = conversions_.promote(index);
  if (op == Operator::Subtract)
    index = unary(Operator::Negate, tree_.scalar_cast(index, wide), index->span);
  Expr* stride = tree_.size_of(element, span);
  if (!stride->is(ExprKind::Constant)) {
    index = tree_.arithmetic(Operator::Multiply, tree_.scalar_cast(index, wide),
                             tree_.scalar_cast(stride, wide), index->span);
  }
  Expr* expr = tree_.node(ExprKind::Offset, pointer->type, span, pointer, index);
  expr->bits = stride->is(ExprKind::Constant) ? stride->bits : 1;
  return expr;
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

// On values that have been read. Null if the operator has no meaning for them.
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
  if (one->is_pointer() && other->is_integer_like()) return offset(op, left, right, span);
  if (op == Operator::Add) {
    return other->is_pointer() && one->is_integer_like() ? offset(op, right, left, span) : nullptr;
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

Expr* Operators::writable(Expr* target) {
  const std::string_view text = sources_.text(target->span);
  if (target->is(ExprKind::ThreadIndex))
    reject(target->span, msg("operator-assign-built-in", {{"target", text}}));
  if (target->type->is_array()) {
    reject(target->span, msg("operator-assign-array", {{"target", text}}));
  }
  if (!target->is_lvalue() || !(target->type->is_scalar() || target->type->is_class())) {
    reject(target->span, msg("operator-assign-value", {{"target", text}}));
  }
  if (target->type->is_const()) {
    reject(target->span, msg("operator-assign-const", {{"target", text}}),
           const_advice(target, context_.function));
  }
  const Expr* root = target;
  while (root->is(ExprKind::Member) || root->is(ExprKind::Offset) || root->is(ExprKind::Address) ||
         root->is(ExprKind::Deref)) {
    root = root->first;
  }
  if (root->is(ExprKind::Variable) && root->variable->storage == Storage::Constant &&
      context_.function != nullptr && context_.function->runs_on_device()) {
    reject(target->span, msg("operator-assign-constant-memory", {{"name", root->variable->name}}));
  }
  if (target->is(ExprKind::Variable)) target->variable->assigned = true;
  if (target->is(ExprKind::Conditional)) tree_.address_of(target);
  if (target->is(ExprKind::Member)) tree_.address_of(target->first);
  return target;
}

Expr* Operators::assign(Expr* target, Expr* source, Span span) {
  const Type* type = target->type;
  if (!type->is_class())
    return tree_.node(ExprKind::Assign, type, span, writable(target),
                      conversions_.convert(source, type));
  types_.require_complete(type, span);
  if (type->record->trivial_assignment && source->type->plain() == type->plain() &&
      target->is_lvalue()) {
    tree_.address_of(writable(target));
    return tree_.node(
        ExprKind::Assign, type, span, target,
        tree_.node(ExprKind::Load, type->plain(), source->span, tree_.materialize(source)));
  }
  if (Expr* call = overloaded("operator=", {target, source}, span)) return call;
  writable(target);
  Conversions::reject_conversion(source, type);
}

Expr* Operators::modification(ExprKind kind, Operator op, Expr* target, Expr* operand, Span span) {
  const Type* type = target->type;
  if (type->is_class()) return nullptr;
  writable(target);
  Expr* read = conversions_.to_scalar(operand);
  Expr* right =
      read->is(ExprKind::Constant) ? read : tree_.node(ExprKind::Operand, read->type, read->span);
  Expr* result =
      builtin_binary(op, tree_.node(ExprKind::OldValue, type->plain(), target->span), right, span);
  if (result == nullptr || !ranking_.conversion(result, type)) return nullptr;
  return tree_.node(kind, kind == ExprKind::Modify ? type : type->plain(), span, target, read,
                    conversions_.convert(result, type));
}

Expr* Operators::compound_assign(Operator op, Expr* target, Expr* source, Span span) {
  const std::string_view name = operator_name(op, true);
  Expr* result = overloaded(name, {target, source}, span);
  if (result == nullptr) result = modification(ExprKind::Modify, op, target, source, span);
  if (result == nullptr) reject_operands(name, target, source, span);
  return result;
}

Expr* Operators::increment(Operator op, bool postfix, Expr* target, Span span) {
  const std::string_view name = op == Operator::Add ? "operator++" : "operator--";
  Expr* one = tree_.constant(tree_.type(TypeKind::Int), 1, {span.file, span.end, span.end});
  Expr* result = overloaded(name, postfix ? Exprs{target, one} : Exprs{target}, span);
  if (result == nullptr && !target->type->is(TypeKind::Bool)) {
    result = modification(postfix ? ExprKind::PostModify : ExprKind::Modify, op, target, one, span);
  }
  if (result == nullptr) reject_operand(name, target->type, span);
  return result;
}

// nvcc puts a host's `constexpr` array into device code only as the values that it can work out.
void Operators::check_host_table(const Expr* array, Expr* index, Span span) {
  const Function* here = context_.function;
  const Variable* table =
      array->is(ExprKind::Variable) && array->type->is_array() ? array->variable : nullptr;
  if (table == nullptr || table->storage != Storage::Host || table->library || here == nullptr ||
      !here->runs_on_device() || here->is_constexpr || context_.unevaluated ||
      constants_.try_evaluate(index))
    return;
  reject(span, msg("operator-index-host-array", {{"name", table->name}}),
         declared_here(table->span));
}

Expr* Operators::subscript(Expr* array, Expr* index, Span span) {
  warnings_.check_comma(index, false);
  if (array->type->is_class()) {
    if (Expr* call = overloaded("operator[]", {array, index}, span)) return call;
  }
  Expr* pointer = conversions_.to_scalar(array);
  Expr* position = conversions_.to_scalar(index);
  if (position->type->is_pointer() && pointer->type->is_integer_like())
    std::swap(pointer, position);
  if (!pointer->type->is_pointer()) {
    const bool indexed_twice = array->is(ExprKind::Deref) && array->first->is(ExprKind::Offset);
    reject(span,
           msg("operator-not-indexable", {{"array", sources_.text(array->span)},
                                          {"type", array->type->plain()->spelling()},
                                          {"index", position->type->spelling()}}),
           indexed_twice ? msg("operator-flat-array") : Message());
  }
  if (!position->type->is_integer_like()) {
    reject(index->span, msg("operator-index-not-integer", {{"type", position->type->spelling()}}));
  }
  if (pointer->type->element->is_void()) reject(span, msg("operator-index-void"));
  check_host_table(array, position, span);
  return tree_.deref(offset(Operator::Add, pointer, position, span), span);
}

Expr* Operators::indirection(Expr* pointer, Span span) {
  if (Expr* call = overloaded("operator*", {pointer}, span)) return call;
  Expr* read = conversions_.to_scalar(pointer);
  if (!read->type->is_pointer())
    reject(span,
           msg("operator-needs-pointer", {{"operator", "*"}, {"type", read->type->spelling()}}));
  if (read->type->element->is_void())
    reject(span, msg("operator-read-void"), msg("operator-cast-void-pointer"));
  return tree_.deref(read, span);
}

Expr* Operators::take_address(Expr* operand, Span span) {
  if (operand->is(ExprKind::Overloads)) return operand;
  if (Expr* call = overloaded("operator&", {operand}, span)) return call;
  if (!operand->is_lvalue()) reject(span, msg("operator-address-of-value"));
  return tree_.with_span(tree_.address_of(operand), span);
}

Expr* Operators::arrow(Expr* pointer, Span span) {
  constexpr int kLongestChain = 16;
  for (int i = 0; i < kLongestChain && pointer->type->is_class(); ++i) {
    Expr* next = overloaded("operator->", {pointer}, span);
    if (next == nullptr) break;
    pointer = next;
  }
  Expr* read = tree_.value(pointer);
  if (!read->type->is_pointer()) {
    reject(span,
           msg("operator-needs-pointer", {{"operator", "->"}, {"type", read->type->spelling()}}),
           read->type->is_class() ? msg("operator-use-dot") : Message());
  }
  return tree_.deref(read, pointer->span);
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
