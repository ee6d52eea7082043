// Evaluates an #if by precedence climbing, in 64 bits as the standard asks.
#include "lang/preprocess/condition.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "lang/diagnostics.h"
#include "lang/literal.h"
#include "lang/preprocess/lexer.h"
#include "lang/preprocess/limits.h"

namespace warpwalk::lang::preprocessing {
namespace {

struct Integer {
  uint64_t bits = 0;
  bool is_unsigned = false;

  [[nodiscard]] int64_t signed_value() const { return static_cast<int64_t>(bits); }
  [[nodiscard]] bool is_true() const { return bits != 0; }
};

Integer truth(bool value) { return {value ? 1U : 0U}; }

int precedence_of(const Token& token) {
  static constexpr std::array<std::pair<std::string_view, int>, 18> kOperators = {{
      {"||", 1},
      {"&&", 2},
      {"|", 3},
      {"^", 4},
      {"&", 5},
      {"==", 6},
      {"!=", 6},
      {"<", 7},
      {">", 7},
      {"<=", 7},
      {">=", 7},
      {"<<", 8},
      {">>", 8},
      {"+", 9},
      {"-", 9},
      {"*", 10},
      {"/", 10},
      {"%", 10},
  }};
  for (const auto& [spelling, precedence] : kOperators) {
    if (token.is(spelling)) return precedence;
  }
  return 0;
}

Integer divide(bool remainder, Integer a, Integer b) {
  if (b.bits == 0) return {};
  if (a.is_unsigned || b.is_unsigned) return {remainder ? a.bits % b.bits : a.bits / b.bits, true};
  if (b.signed_value() == -1) return {remainder ? 0 : 0 - a.bits};  // the quotient may overflow
  return {static_cast<uint64_t>(remainder ? a.signed_value() % b.signed_value()
                                          : a.signed_value() / b.signed_value())};
}

Integer shift(bool left, Integer a, Integer b) {
  const uint64_t count = b.bits % 64;
  if (left) return {a.bits << count, a.is_unsigned};
  if (a.is_unsigned) return {a.bits >> count, true};
  return {static_cast<uint64_t>(a.signed_value() >> count)};
}

Integer combine(const Token& op, Integer a, Integer b) {
  const bool is_unsigned = a.is_unsigned || b.is_unsigned;
  const bool less = is_unsigned ? a.bits < b.bits : a.signed_value() < b.signed_value();
  const bool equal = a.bits == b.bits;
  if (op.is("||")) return truth(a.is_true() || b.is_true());
  if (op.is("&&")) return truth(a.is_true() && b.is_true());
  if (op.is("==") || op.is("!=")) return truth(equal == op.is("=="));
  if (op.is("<") || op.is(">=")) return truth(less == op.is("<"));
  if (op.is("<=") || op.is(">")) return truth((less || equal) == op.is("<="));
  if (op.is("<<") || op.is(">>")) return shift(op.is("<<"), a, b);
  switch (op.text[0]) {
    case '|':
      return {a.bits | b.bits, is_unsigned};
    case '^':
      return {a.bits ^ b.bits, is_unsigned};
    case '&':
      return {a.bits & b.bits, is_unsigned};
    case '+':
      return {a.bits + b.bits, is_unsigned};
    case '-':
      return {a.bits - b.bits, is_unsigned};
    case '*':
      return {a.bits * b.bits, is_unsigned};
    default:
      return divide(op.is("%"), a, b);
  }
}

// Each rule takes `live`: whether its value is used, since `0 && 1 / 0` is no error.
class Condition {
 public:
  Condition(std::span<const Token> tokens, Span directive)
      : tokens_(tokens), end_{.text = {}, .span = directive} {}

  Integer evaluate() {
    const Integer value = conditional(true);
    if (at_ < tokens_.size()) unexpected(msg("directive-an-operator"));
    return value;
  }

 private:
  [[nodiscard]] const Token& peek() const { return at_ < tokens_.size() ? tokens_[at_] : end_; }

  bool accept(std::string_view spelling) {
    if (!peek().is(spelling)) return false;
    ++at_;
    return true;
  }

  [[noreturn]] void unexpected(const Message& wanted) const {
    if (peek().kind == TokenKind::Stray) reject_stray(peek());
    if (at_ == tokens_.size())
      reject(peek().span, msg("directive-condition-ends", {{"wanted", wanted}}));
    reject(peek().span,
           msg("directive-condition-needs", {{"wanted", wanted}, {"found", peek().text}}));
  }

  void descend() {
    if (++depth_ > kMaxNesting) {
      abandon(Diagnostic::Kind::Limit, peek().span, msg("directive-condition-too-deep"));
    }
  }

  // conditional: binary ['?' conditional ':' conditional]
  Integer conditional(bool live) {
    const Integer test = binary(1, live);
    if (!accept("?")) return test;
    descend();
    const Integer yes = conditional(live && test.is_true());
    if (!accept(":")) unexpected(msg("directive-a-symbol", {{"symbol", ":"}}));
    const Integer no = conditional(live && !test.is_true());
    --depth_;
    return {test.is_true() ? yes.bits : no.bits, yes.is_unsigned || no.is_unsigned};
  }

  // binary: unary (operator unary)*
  Integer binary(int lowest, bool live) {
    Integer left = unary(live);
    while (precedence_of(peek()) >= lowest) {
      const Token& op = tokens_[at_++];
      const bool decided = op.is(left.is_true() ? "||" : "&&");
      const Integer right = binary(precedence_of(op) + 1, live && !decided);
      if (live && !right.is_true() && (op.is("/") || op.is("%"))) {
        reject(op.span, msg("directive-divides-by-zero"));
      }
      left = combine(op, left, right);
    }
    return left;
  }

  // unary: ('!' | '~' | '-' | '+') unary | '(' conditional ')' | atom
  Integer unary(bool live) {
    descend();
    Integer value;
    if (accept("!")) {
      value = truth(!unary(live).is_true());
    } else if (accept("~")) {
      value = unary(live);
      value.bits = ~value.bits;
    } else if (accept("-")) {
      value = unary(live);
      value.bits = 0 - value.bits;
    } else if (accept("+")) {
      value = unary(live);
    } else if (accept("(")) {
      value = conditional(live);
      if (!accept(")")) unexpected(msg("directive-a-symbol", {{"symbol", ")"}}));
    } else {
      value = atom();
      ++at_;
    }
    --depth_;
    return value;
  }

  [[nodiscard]] Integer atom() const {
    const Token& token = peek();
    if (token.kind == TokenKind::Identifier) return truth(token.is("true"));
    if (token.kind == TokenKind::Character) return {static_cast<uint64_t>(decode_character(token))};
    if (token.kind != TokenKind::Number) unexpected(msg("directive-a-value"));
    const NumberLiteral number = decode_number(token);
    if (number.is_real()) reject(token.span, msg("directive-whole-numbers"));
    return {number.integer,
            number.integer > INT64_MAX || token.text.find_first_of("uU") != std::string_view::npos};
  }

  std::span<const Token> tokens_;
  Token end_;
  size_t at_ = 0;
  size_t depth_ = 0;
};

}  // namespace

bool evaluate_condition(std::span<const Token> tokens, Span directive) {
  return Condition(tokens, directive).evaluate().is_true();
}

std::optional<uint64_t> evaluate_number(std::span<const Token> tokens) {
  const auto is_arithmetic = [](const Token& token) {
    return token.kind == TokenKind::Punctuator ||
           (token.kind == TokenKind::Number && token.text.find('.') == std::string_view::npos);
  };
  if (tokens.empty() || !std::ranges::all_of(tokens, is_arithmetic)) return std::nullopt;
  try {
    return Condition(tokens, tokens.front().span).evaluate().bits;
  } catch (const Rejection&) {
    return std::nullopt;
  }
}

}  // namespace warpwalk::lang::preprocessing
