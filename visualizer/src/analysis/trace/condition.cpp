// Parsing and evaluating a breakpoint's condition. Integers have 64 bits, and wrap.
#include "analysis/trace/condition.h"

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <utility>

#include "lang/literal.h"
#include "lang/preprocess/lexer.h"

namespace warpwalk::analysis {
namespace {

constexpr size_t kLongestCondition = 500;

int binding_power(std::string_view sign) {
  static constexpr std::array<std::pair<std::string_view, int>, 18> kPowers = {{
      {"||", 1},
      {"&&", 2},
      {"|", 3},
      {"^", 4},
      {"&", 5},
      {"==", 6},
      {"!=", 6},
      {"<", 7},
      {"<=", 7},
      {">", 7},
      {">=", 7},
      {"<<", 8},
      {">>", 8},
      {"+", 9},
      {"-", 9},
      {"*", 10},
      {"/", 10},
      {"%", 10},
  }};
  const auto found = std::ranges::find(kPowers, sign, &std::pair<std::string_view, int>::first);
  return found == kPowers.end() ? 0 : found->second;
}

Number whole_number(uint64_t bits) { return {lang::Scalar::I64, bits}; }
Number real_number(double value) { return {lang::Scalar::F64, std::bit_cast<uint64_t>(value)}; }
Number truth(bool value) { return whole_number(value ? 1 : 0); }

std::optional<Number> compared(std::string_view sign, std::partial_ordering order) {
  if (sign == "==") return truth(std::is_eq(order));
  if (sign == "!=") return truth(std::is_neq(order));
  if (sign == "<") return truth(std::is_lt(order));
  if (sign == "<=") return truth(std::is_lteq(order));
  if (sign == ">") return truth(std::is_gt(order));
  if (sign == ">=") return truth(std::is_gteq(order));
  return std::nullopt;
}

std::optional<Number> combine_reals(std::string_view sign, double a, double b) {
  if (sign == "+") return real_number(a + b);
  if (sign == "-") return real_number(a - b);
  if (sign == "*") return real_number(a * b);
  if (sign == "/") return real_number(a / b);
  return compared(sign, a <=> b);
}

std::optional<Number> combine_integers(std::string_view sign, int64_t a, int64_t b) {
  const auto x = static_cast<uint64_t>(a);
  const auto y = static_cast<uint64_t>(b);
  if (sign == "/" || sign == "%") {
    if (b == 0 || (a == INT64_MIN && b == -1)) return std::nullopt;
    return whole_number(sign == "/" ? a / b : a % b);
  }
  if (sign == "+") return whole_number(x + y);
  if (sign == "-") return whole_number(x - y);
  if (sign == "*") return whole_number(x * y);
  if (sign == "&") return whole_number(x & y);
  if (sign == "|") return whole_number(x | y);
  if (sign == "^") return whole_number(x ^ y);
  if (sign == "<<") return whole_number(x << (y % 64));
  if (sign == ">>") return whole_number(a >> (y % 64));
  return compared(sign, a <=> b);
}

}  // namespace

class Condition::Parser {
 public:
  Parser(std::string_view text, std::vector<Node>& nodes)
      : lexer_(sources_, 0, sources_.file(sources_.add("condition", text)).text),
        nodes_(nodes),
        token_(lexer_.next()) {}

  // condition = [binary]
  void condition() {
    if (token_.kind != lang::TokenKind::End) binary(1);
    if (token_.is("=")) throw BadCondition{msg("condition-assigns")};
    if (token_.kind != lang::TokenKind::End)
      throw BadCondition{
          msg("condition-expected-operator", {{"ended", ended()}, {"found", token_.text}})};
  }

 private:
  lang::Token take() { return std::exchange(token_, lexer_.next()); }

  size_t add(Node node) {
    nodes_.push_back(std::move(node));
    return nodes_.size() - 1;
  }

  [[nodiscard]] bool ended() const { return token_.kind == lang::TokenKind::End; }

  // binary = unary {operator unary}
  size_t binary(int weakest) {
    size_t left = unary();
    while (binding_power(token_.text) >= weakest) {
      const std::string sign(take().text);
      const size_t right = binary(binding_power(sign) + 1);
      left = add({Node::Kind::Binary, sign, {}, left, right});
    }
    return left;
  }

  // unary = ("!" | "-" | "~") unary | "(" binary ")" | number | name ["." name]
  size_t unary() {
    if (token_.is("!") || token_.is("-") || token_.is("~")) {
      const std::string sign(take().text);
      return add({Node::Kind::Unary, sign, {}, unary()});
    }
    if (token_.is("(")) {
      take();
      const size_t inner = binary(1);
      if (!token_.is(")"))
        throw BadCondition{
            msg("condition-expected-bracket", {{"ended", ended()}, {"found", token_.text}})};
      take();
      return inner;
    }
    if (token_.kind == lang::TokenKind::Number) {
      const lang::NumberLiteral literal = lang::decode_number(take());
      return add(
          {.value = literal.is_real() ? real_number(literal.real) : whole_number(literal.integer)});
    }
    if (token_.is("true") || token_.is("false")) return add({.value = truth(take().is("true"))});
    if (token_.kind != lang::TokenKind::Identifier)
      throw BadCondition{
          msg("condition-expected-operand", {{"ended", ended()}, {"found", token_.text}})};
    std::string name(take().text);
    if (token_.is(".")) {
      take();
      name.append(".").append(take().text);
    }
    return add({.kind = Node::Kind::Name, .text = name});
  }

  lang::Sources sources_;
  lang::preprocessing::Lexer lexer_;
  std::vector<Node>& nodes_;
  lang::Token token_;
};

Condition::Condition(std::string_view text) {
  if (text.size() > kLongestCondition) {
    throw BadCondition{msg("condition-too-long", {{"limit", kLongestCondition}})};
  }
  try {
    Parser(text, nodes_).condition();
  } catch (const lang::Rejection& rejection) {
    throw BadCondition{rejection.diagnostic.message};
  }
}

bool Condition::holds(const Lookup& lookup) const {
  if (nodes_.empty()) return true;
  const std::optional<Number> value = evaluate(nodes_.back(), lookup);
  return value && value->real() != 0;
}

std::optional<Number> Condition::evaluate(const Node& node, const Lookup& lookup) const {
  if (node.kind == Node::Kind::Literal) return node.value;
  if (node.kind == Node::Kind::Name) return lookup(node.text);
  const std::optional<Number> a = evaluate(nodes_[node.left], lookup);
  if (!a) return std::nullopt;
  if (node.kind == Node::Kind::Unary) {
    if (node.text == "!") return truth(a->real() == 0);
    if (node.text == "~") return whole_number(~a->integer());
    return lang::is_float(a->type) ? real_number(-a->real())
                                   : combine_integers("-", 0, a->integer());
  }
  const bool logical = node.text == "&&" || node.text == "||";
  if (logical && (a->real() != 0) == (node.text == "||")) return truth(a->real() != 0);
  const std::optional<Number> b = evaluate(nodes_[node.right], lookup);
  if (!b) return std::nullopt;
  if (logical) return truth(b->real() != 0);
  if (lang::is_float(a->type) || lang::is_float(b->type)) {
    return combine_reals(node.text, a->real(), b->real());
  }
  return combine_integers(node.text, a->integer(), b->integer());
}

}  // namespace warpwalk::analysis
