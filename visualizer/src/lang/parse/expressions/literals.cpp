// A literal with a suffix of its own, such as `10ms`, is a call of its literal operator.
#include "lang/parse/expressions/literals.h"

#include <algorithm>
#include <array>
#include <utility>

#include "lang/literal.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {
namespace {

// A program's own suffixes begin with `_`.
std::string_view suffix_of_number(std::string_view text) {
  if (const size_t at = text.find('_'); at != std::string_view::npos) return text.substr(at);
  constexpr auto kStandard =
      std::to_array<std::string_view>({"min", "ms", "us", "ns", "if", "il", "h", "s", "i"});
  const auto found =
      std::ranges::find_if(kStandard, [&](auto each) { return text.ends_with(each); });
  return found != kStandard.end() ? *found : std::string_view();
}

}  // namespace

// literal: number | (character | string-literal) suffix?
Expr* LiteralParser::literal() {
  if (tokens_.at_end()) tokens_.unexpected(msg("syntax-wanted-value"));
  if (tokens_.peek().kind == TokenKind::Number) return number();
  const uint32_t start = tokens_.position;
  Exprs parts;
  if (tokens_.peek().kind == TokenKind::Character) {
    parts = {character()};
  } else {
    std::string text = string_literal();
    const Span span = tokens_.since(start);
    if (at_suffix()) parts = {check_.tree.constant(check_.tree.size_type(), text.size(), span)};
    parts.insert(parts.begin(), check_.tree.string(std::move(text), span));
  }
  if (!at_suffix()) return parts.front();
  const std::string_view suffix = tokens_.next().text;
  return apply_suffix(suffix, std::move(parts), tokens_.since(start));
}

// string-literal: string+
std::string LiteralParser::string_literal() {
  if (tokens_.peek().kind != TokenKind::String) tokens_.unexpected(msg("syntax-wanted-string"));
  std::string text;
  while (tokens_.peek().kind == TokenKind::String) text += decode_string(tokens_.next().token());
  return text;
}

Expr* LiteralParser::number() {
  Token token = tokens_.next().token();
  const std::string_view suffix = suffix_of_number(token.text);
  // With nothing to define its suffix, `2i` is more likely a slip for `2 * i`.
  if (suffix.empty() || (suffix.size() == 1 && find_operator(suffix, token.span) == nullptr))
    return check_.tree.number(token);
  token.text.remove_suffix(suffix.size());
  Expr* value = check_.tree.number(token);
  const TypeKind widest =
      value->type->is_real() ? TypeKind::LongDouble : TypeKind::UnsignedLongLong;
  return apply_suffix(suffix, {check_.tree.scalar_cast(value, builtin(widest))}, token.span);
}

Expr* LiteralParser::character() {
  const Word& word = tokens_.next();
  const int64_t value = decode_character(word.token());
  const bool narrow = value >= INT8_MIN && value <= INT8_MAX;
  return check_.tree.constant(builtin(narrow ? TypeKind::Char : TypeKind::Int), value, word.span);
}

// Any other name beside a quote is more likely a stray quote.
bool LiteralParser::at_suffix() const {
  const Word& word = tokens_.peek();
  return (word.text.starts_with('_') || word.is("s") || word.is("sv")) &&
         (word.from_macro || word.span.begin == tokens_.previous().span.end);
}

Symbol* LiteralParser::find_operator(std::string_view suffix, Span span) {
  return check_.names.lookup(unit_.keep("operator\"\"" + std::string(suffix)), span);
}

Expr* LiteralParser::apply_suffix(std::string_view suffix, Exprs arguments, Span span) {
  const Symbol* symbol = find_operator(suffix, span);
  if (symbol == nullptr) reject(span, msg("lex-unknown-suffix", {{"suffix", suffix}}));
  const auto is_raw = [](const Function* each) {
    const auto& types = each->type->parameters;
    return types.empty() || (types.size() == 1 && types[0]->is_pointer());
  };
  if (std::ranges::all_of(symbol->functions, is_raw)) unsupported(span, msg("syntax-raw-literal"));
  return check_.calls.call(check_.references.overloads(symbol, nullptr, span), std::move(arguments),
                           span);
}

}  // namespace warpwalk::lang::cxx
