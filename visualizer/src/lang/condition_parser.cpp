// Precedence climbing.
#include "lang/condition_parser.h"

#include <algorithm>
#include <utility>

#include "lang/diagnostics.h"

namespace warpwalk::lang {

// condition: binary?
std::vector<ConditionNode> ConditionParser::condition() {
  take();
  if (!ended()) binary(1);
  if (token_.is("=")) reject(token_.span, msg("condition-assigns"));
  if (!ended()) reject(token_.span, msg("condition-expected-operator", {{"found", token_.text}}));
  return std::move(nodes_);
}

// binary: unary (infix unary)*
size_t ConditionParser::binary(int weakest) {
  size_t left = unary();
  for (const Sign* sign = next_infix(); sign != nullptr && sign->precedence >= weakest;
       sign = next_infix()) {
    take();
    left = right_of(*sign, left);
  }
  return left;
}

size_t ConditionParser::right_of(const Sign& sign, size_t left) {
  return apply(sign, left, binary(sign.precedence + 1));
}

// unary: prefix binary | `(` binary `)` | operand
size_t ConditionParser::unary() {
  if (const Sign* sign = next_of(prefixes_)) {
    take();
    return apply(*sign, binary(sign->precedence));
  }
  if (!take("(")) return operand();
  const size_t inner = binary(1);
  expect(")");
  return inner;
}

// dotted-name: identifier (`.` identifier)*
std::string ConditionParser::dotted_name() {
  if (token_.kind != TokenKind::Identifier) {
    reject(token_.span,
           msg("condition-expected-operand", {{"ended", ended()}, {"found", token_.text}}));
  }
  std::string name(take().text);
  while (take(".")) name.append(".").append(take().text);
  return name;
}

const ConditionParser::Sign* ConditionParser::next_of(std::span<const Sign> signs) const {
  const auto found = std::ranges::find(signs, token_.text, &Sign::text);
  return found != signs.end() ? &*found : nullptr;
}

Token ConditionParser::take() { return std::exchange(token_, lex()); }

bool ConditionParser::take(std::string_view text) {
  if (!token_.is(text)) return false;
  take();
  return true;
}

void ConditionParser::expect(std::string_view bracket) {
  if (take(bracket)) return;
  if (token_.is("=")) reject(token_.span, msg("condition-assigns"));
  reject(token_.span, msg("condition-expected-bracket",
                          {{"bracket", bracket}, {"ended", ended()}, {"found", token_.text}}));
}

size_t ConditionParser::add(ConditionNode node) {
  nodes_.push_back(std::move(node));
  return nodes_.size() - 1;
}

size_t ConditionParser::apply(const Sign& sign, size_t left, size_t right) {
  return add(
      {.kind = sign.kind, .op = sign.op, .relation = sign.relation, .left = left, .right = right});
}

}  // namespace warpwalk::lang
