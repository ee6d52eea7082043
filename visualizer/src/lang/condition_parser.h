// What the languages' grammars for a breakpoint's condition share: operators by precedence, and
// brackets. Each language brings its tokens, its signs and its operands.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/language.h"
#include "lang/token.h"

namespace warpwalk::lang {

class ConditionParser {
 public:
  using Kind = ConditionNode::Kind;

  struct Sign {
    std::string_view text;
    int precedence = 1;  // the higher, the tighter
    Kind kind = Kind::Arithmetic;
    Op op = Op::Compare;
    Relation relation = Relation::Eq;
  };

  ConditionParser(std::span<const Sign> prefixes, std::span<const Sign> infixes)
      : prefixes_(prefixes), infixes_(infixes) {}
  ConditionParser(const ConditionParser&) = delete;
  ConditionParser& operator=(const ConditionParser&) = delete;
  virtual ~ConditionParser() = default;

  // As Language::parse_condition.
  std::vector<ConditionNode> condition();

 protected:
  virtual Token lex() = 0;
  virtual size_t operand() = 0;
  // Reads what follows an infix `sign`.
  virtual size_t right_of(const Sign& sign, size_t left);

  size_t binary(int weakest);
  std::string dotted_name();

  [[nodiscard]] const Token& token() const { return token_; }
  [[nodiscard]] const Sign* next_infix() const { return next_of(infixes_); }
  Token take();
  bool take(std::string_view text);
  void expect(std::string_view bracket);

  size_t add(ConditionNode node);
  size_t apply(const Sign& sign, size_t left, size_t right = 0);

 private:
  [[nodiscard]] bool ended() const { return token_.kind == TokenKind::End; }
  [[nodiscard]] const Sign* next_of(std::span<const Sign> signs) const;
  size_t unary();

  std::span<const Sign> prefixes_;
  std::span<const Sign> infixes_;
  Token token_;
  std::vector<ConditionNode> nodes_;
};

}  // namespace warpwalk::lang
