// Variadic templates. A pattern before `...` is parsed once for each element of its packs.
#include <algorithm>

#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

// The packs that these words name and do not expand themselves.
std::vector<Symbol*> Parser::packs_between(uint32_t begin, uint32_t end) {
  std::vector<Symbol*> packs;
  for (uint32_t at = begin; at < end; ++at) {
    const Word& word = in_.word(at);
    const bool counted = in_.word(at - 2).is("...") && in_.word(at - 3).is("sizeof");
    const bool expanded = in_.word(at + 1).is("...") && at + 1 < end;
    if (word.kind != TokenKind::Identifier || counted || expanded) continue;
    for (Symbol* symbol : find_from(scope(), word.text, false)) {
      if (symbol->is(Symbol::Kind::Pack) && std::ranges::count(packs, symbol) == 0)
        packs.push_back(symbol);
    }
  }
  return packs;
}

void Parser::for_each_element(const std::vector<Symbol*>& packs,
                              const std::function<void()>& read) {
  const uint32_t start = in_.position;
  const size_t length = packs.front()->elements.size();
  std::deque<Scoped<Symbol*>> restore;
  for (Symbol* pack : packs) {
    if (pack->elements.size() != length) reject(in_.peek().span, msg("template-pack-lengths"));
    restore.emplace_back(pack->current, nullptr);
  }
  for (size_t i = 0; i < length; ++i) {
    for (Symbol* pack : packs) pack->current = pack->elements[i];
    in_.position = start;
    peeked_.begin = 0;
    read();
  }
  peeked_.begin = 0;
}

// list-item: item `...`?
// Says whether it was an expansion.
bool Parser::list_item(bool in_angles, const std::function<void()>& read) {
  const Extent extent = scope()->sees_pack() ? item_extent(in_angles) : Extent{};
  const std::vector<Symbol*> packs = packs_between(in_.position, extent.ellipsis);
  if (packs.empty()) {
    read();
    return false;
  }
  for_each_element(packs, read);
  in_.position = extent.end;
  return true;
}

// fold-expression: `(` (cast-expression operator)? `...` (operator cast-expression)? `)`
// Null if the parentheses hold something else.
Expr* Parser::fold_expression() {
  if (!scope()->sees_pack()) return nullptr;
  const uint32_t open = in_.position;
  const uint32_t close = in_.peek().closer;
  uint32_t dots = open + 1;
  while (dots < close && (!in_.word(dots).is("...") || in_.word(dots - 1).is("sizeof"))) {
    dots = opens_arguments(dots) ? after_angles(dots) : in_.after(dots);
  }
  if (dots >= close) return nullptr;
  const std::string_view op = in_.word(dots > open + 1 ? dots - 1 : dots + 1).text;

  Exprs operands;
  const auto side = [&](uint32_t begin, uint32_t end) {
    in_.position = begin;
    const std::vector<Symbol*> packs = packs_between(begin, end);
    const auto read = [&] { operands.push_back(cast_expression()); };
    if (!packs.empty()) for_each_element(packs, read);
    if (packs.empty() && begin < end) read();
    return !packs.empty();
  };
  const bool from_right = side(open + 1, dots - 1);
  const bool from_left = side(dots + 2, close);
  in_.position = in_.after(open);
  const Span span = in_.since(open);
  if (from_left == from_right) reject(span, msg("template-fold-sides"));
  if (operands.empty()) {
    if (op == ",") return check_.initialization.value_initialize(builtin(TypeKind::Void), span);
    if (op != "&&" && op != "||") reject(span, msg("template-fold-empty"));
    return check_.tree.constant(builtin(TypeKind::Bool), op == "&&" ? 1 : 0, span);
  }
  if (from_right) std::ranges::reverse(operands);
  Expr* result = operands.front();
  for (Expr* next : std::span(operands).subspan(1)) {
    result = from_right ? apply_operator(op, next, result, span)
                        : apply_operator(op, result, next, span);
  }
  return result;
}

// pack-size: `...` `(` identifier `)`, after `sizeof`
Expr* Parser::pack_size() {
  in_.expect("...");
  in_.expect("(");
  const Word& name = in_.expect_name(text::Id("syntax-wanted-pack"));
  in_.expect(")");
  const Symbol* pack = check_.names.lookup(name.text, name.span);
  if (pack == nullptr || !pack->is(Symbol::Kind::Pack))
    reject(name.span, msg("template-not-a-pack", {{"name", name.text}}));
  return check_.tree.constant(check_.tree.size_type(), pack->elements.size(), name.span);
}

}  // namespace warpwalk::lang::cxx
