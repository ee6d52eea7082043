// Expands packs: a pattern before `...` is parsed once for each element.
#include "lang/parse/templates/packs.h"

#include <algorithm>
#include <deque>
#include <span>
#include <string_view>

#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

PackExpander::PackExpander(Parser& parser)
    : ParserPart(parser), lookahead_(parser.lookahead), expressions_(parser.expressions) {}

// list-item: item `...`?
// Says whether it was an expansion.
bool PackExpander::list_item(bool in_angles, const std::function<void()>& read) {
  const ItemExtent extent = scope()->sees_pack() ? lookahead_.item_extent(in_angles) : ItemExtent{};
  const std::vector<Symbol*> packs = packs_between(tokens_.position, extent.ellipsis);
  if (packs.empty()) {
    read();
    return false;
  }
  for_each_element(packs, read);
  tokens_.position = extent.end;
  return true;
}

// fold-expression: `(` (cast-expression operator)? `...` (operator cast-expression)? `)`
// Null if the parentheses hold something else.
Expr* PackExpander::fold_expression() {
  if (!scope()->sees_pack()) return nullptr;
  const uint32_t open = tokens_.position;
  const uint32_t close = tokens_.peek().closer;
  uint32_t dots = open + 1;
  while (dots < close && (!tokens_.word(dots).is("...") || tokens_.word(dots - 1).is("sizeof"))) {
    dots = lookahead_.opens_arguments(dots) ? lookahead_.after_angles(dots) : tokens_.after(dots);
  }
  if (dots >= close) return nullptr;
  const std::string_view op = tokens_.word(dots > open + 1 ? dots - 1 : dots + 1).text;

  Exprs operands;
  const auto side = [&](uint32_t begin, uint32_t end) {
    tokens_.position = begin;
    const std::vector<Symbol*> packs = packs_between(begin, end);
    const auto read = [&] { operands.push_back(expressions_.cast_expression()); };
    if (!packs.empty()) for_each_element(packs, read);
    if (packs.empty() && begin < end) read();
    return !packs.empty();
  };
  const bool from_right = side(open + 1, dots - 1);
  const bool from_left = side(dots + 2, close);
  tokens_.position = tokens_.after(open);
  const Span span = tokens_.since(open);
  if (from_left == from_right) reject(span, msg("template-fold-sides"));
  if (operands.empty()) {
    if (op == ",") return check_.initialization.value_initialize(builtin(TypeKind::Void), span);
    if (op != "&&" && op != "||") reject(span, msg("template-fold-empty"));
    return check_.tree.constant(builtin(TypeKind::Bool), op == "&&" ? 1 : 0, span);
  }
  if (from_right) std::ranges::reverse(operands);
  Expr* result = operands.front();
  for (Expr* next : std::span(operands).subspan(1)) {
    result = from_right ? expressions_.apply_operator(op, next, result, span)
                        : expressions_.apply_operator(op, result, next, span);
  }
  return result;
}

// sizeof-pack: `...` `(` identifier `)`, after `sizeof`
Expr* PackExpander::sizeof_pack() {
  tokens_.expect("...");
  tokens_.expect("(");
  const Word& name = tokens_.expect_name(text::Id("syntax-wanted-pack"));
  tokens_.expect(")");
  const Symbol* pack = check_.names.lookup(name.text, name.span);
  if (pack == nullptr || !pack->is(Symbol::Kind::Pack))
    reject(name.span, msg("template-not-a-pack", {{"name", name.text}}));
  return check_.tree.constant(check_.tree.size_type(), pack->elements.size(), name.span);
}

// The packs that these words name and do not expand themselves.
std::vector<Symbol*> PackExpander::packs_between(uint32_t begin, uint32_t end) {
  std::vector<Symbol*> packs;
  for (uint32_t at = begin; at < end; ++at) {
    const Word& word = tokens_.word(at);
    const bool counted = tokens_.word(at - 2).is("...") && tokens_.word(at - 3).is("sizeof");
    const bool expanded = tokens_.word(at + 1).is("...") && at + 1 < end;
    if (word.kind != TokenKind::Identifier || counted || expanded) continue;
    for (Symbol* symbol : find_from(scope(), word.text, false)) {
      if (symbol->is(Symbol::Kind::Pack) && std::ranges::count(packs, symbol) == 0)
        packs.push_back(symbol);
    }
  }
  return packs;
}

void PackExpander::for_each_element(const std::vector<Symbol*>& packs,
                                    const std::function<void()>& read) {
  const uint32_t start = tokens_.position;
  const size_t length = packs.front()->elements.size();
  std::deque<Scoped<Symbol*>> restore;
  for (Symbol* pack : packs) {
    if (pack->elements.size() != length) reject(tokens_.peek().span, msg("template-pack-lengths"));
    restore.emplace_back(pack->current, nullptr);
  }
  for (size_t i = 0; i < length; ++i) {
    for (Symbol* pack : packs) pack->current = pack->elements[i];
    tokens_.position = start;
    symbols_.invalidate_lookups();
    read();
  }
  symbols_.invalidate_lookups();
}

}  // namespace warpwalk::lang::cxx
