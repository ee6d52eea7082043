// Evaluating a breakpoint's condition. Integers have 64 bits, and wrap.
#include "analysis/trace/condition.h"

#include <array>
#include <bit>
#include <cmath>
#include <compare>

namespace warpwalk::analysis {
namespace {

using lang::Op;

constexpr size_t kLongestCondition = 500;

Number whole_number(uint64_t bits) { return {lang::Scalar::I64, bits}; }
Number real_number(double value) { return {lang::Scalar::F64, std::bit_cast<uint64_t>(value)}; }
Number truth(bool value) { return whole_number(value ? 1 : 0); }
bool is_true(Number number) { return number.real() != 0; }

Number compared(lang::Relation relation, std::partial_ordering order) {
  const std::array by_relation{std::is_eq(order),   std::is_neq(order), std::is_lt(order),
                               std::is_lteq(order), std::is_gt(order),  std::is_gteq(order)};
  return truth(by_relation[static_cast<size_t>(relation)]);
}

std::optional<Number> combine_reals(Op op, double a, double b) {
  switch (op) {
    case Op::Add:
      return real_number(a + b);
    case Op::Sub:
      return real_number(a - b);
    case Op::Mul:
      return real_number(a * b);
    case Op::Div:
      return real_number(a / b);
    default:
      return std::nullopt;
  }
}

std::optional<Number> combine_integers(Op op, int64_t a, int64_t b) {
  const auto x = static_cast<uint64_t>(a);
  const auto y = static_cast<uint64_t>(b);
  switch (op) {
    case Op::Add:
      return whole_number(x + y);
    case Op::Sub:
      return whole_number(x - y);
    case Op::Mul:
      return whole_number(x * y);
    case Op::Div:
    case Op::Rem:
      if (b == 0 || (a == INT64_MIN && b == -1)) return std::nullopt;
      return whole_number(op == Op::Div ? a / b : a % b);
    case Op::And:
      return whole_number(x & y);
    case Op::Or:
      return whole_number(x | y);
    case Op::Xor:
      return whole_number(x ^ y);
    case Op::Shl:
      return whole_number(x << (y % 64));
    case Op::Shr:
      return whole_number(a >> (y % 64));
    default:
      return std::nullopt;
  }
}

std::optional<Number> floored_reals(Op op, double a, double b) {
  if (b == 0) return std::nullopt;
  double rest = std::fmod(a, b);
  if (rest != 0 && (rest < 0) != (b < 0)) rest += b;
  return real_number(op == Op::Rem ? rest : std::round((a - rest) / b));
}

std::optional<Number> floored_integers(Op op, int64_t a, int64_t b) {
  const std::optional<Number> truncated = combine_integers(op, a, b);
  if (!truncated || a % b == 0 || (a < 0) == (b < 0)) return truncated;
  return whole_number(truncated->integer() + (op == Op::Rem ? b : -1));
}

Number integer_power(uint64_t base, uint64_t exponent) {
  uint64_t result = 1;
  for (; exponent != 0; exponent /= 2, base *= base) {
    if (exponent % 2 == 1) result *= base;
  }
  return whole_number(result);
}

std::optional<Number> combine(const lang::ConditionNode& node, Number a, Number b) {
  using Kind = lang::ConditionNode::Kind;
  const bool real = lang::is_float(a.type) || lang::is_float(b.type);
  switch (node.kind) {
    case Kind::Comparison:
    case Kind::Chained:
      return real ? compared(node.relation, a.real() <=> b.real())
                  : compared(node.relation, a.integer() <=> b.integer());
    case Kind::Floored:
      return real ? floored_reals(node.op, a.real(), b.real())
                  : floored_integers(node.op, a.integer(), b.integer());
    case Kind::TrueDivision:
      return is_true(b) ? combine_reals(Op::Div, a.real(), b.real()) : std::nullopt;
    case Kind::Power:
      return real || b.integer() < 0 ? real_number(std::pow(a.real(), b.real()))
                                     : integer_power(a.integer(), b.integer());
    default:
      return real ? combine_reals(node.op, a.real(), b.real())
                  : combine_integers(node.op, a.integer(), b.integer());
  }
}

}  // namespace

Condition::Condition(std::string_view text, const lang::Language& language) {
  if (text.size() > kLongestCondition)
    throw BadCondition{msg("condition-too-long", {{"limit", kLongestCondition}})};
  try {
    nodes_ = language.parse_condition(text);
  } catch (const lang::Rejection& rejection) {
    throw BadCondition{rejection.diagnostic.message};
  }
}

bool Condition::holds(const Lookup& lookup) const {
  if (nodes_.empty()) return true;
  const std::optional<Number> value = evaluate(nodes_.back(), lookup);
  return value && is_true(*value);
}

std::optional<Number> Condition::evaluate(const lang::ConditionNode& node, const Lookup& lookup,
                                          Number* compared_with) const {
  using Kind = lang::ConditionNode::Kind;
  if (node.kind == Kind::Literal) return Number{node.type, node.bits};
  if (node.kind == Kind::Name) return lookup(node.name);

  Number middle;
  const std::optional<Number> a = evaluate(nodes_[node.left], lookup, &middle);
  if (!a) return std::nullopt;
  if (node.kind == Kind::Chained && !is_true(*a)) return a;
  if (node.kind == Kind::Not) return truth(!is_true(*a));
  if (node.op == Op::Not) return whole_number(~a->integer());
  if (node.op == Op::Neg) {
    return lang::is_float(a->type) ? real_number(-a->real())
                                   : combine_integers(Op::Sub, 0, a->integer());
  }
  const bool logical = node.kind == Kind::And || node.kind == Kind::Or;
  if (logical && is_true(*a) == (node.kind == Kind::Or)) return truth(is_true(*a));

  const std::optional<Number> b = evaluate(nodes_[node.right], lookup);
  if (!b) return std::nullopt;
  if (logical) return truth(is_true(*b));
  if (compared_with != nullptr) *compared_with = *b;
  return combine(node, node.kind == Kind::Chained ? middle : *a, *b);
}

}  // namespace warpwalk::analysis
