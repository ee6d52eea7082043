// Reads argument lists and braced lists. A braced list has no type until the checker knows what it
// initialises.
#include "lang/parse/expressions/initializers.h"

#include <utility>

#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

InitializerParser::InitializerParser(Parser& parser)
    : ParserPart(parser), packs_(parser.packs), expressions_(parser.expressions) {}

// initializer-clause: assignment-expression | braced-list
Expr* InitializerParser::initializer_clause() {
  return tokens_.at("{") ? braced_list() : expressions_.assignment_expression();
}

// braced-list: `{` (designated-clause | initializer-clause), ... `,`? `}`
Expr* InitializerParser::braced_list() {
  const auto nesting = tokens_.nest();
  const uint32_t start = tokens_.position;
  const Scoped in_brackets(tokens_.greater_is_operator, true);

  Exprs items;
  tokens_.expect("{");
  while (!tokens_.at("}")) {
    if (Expr* designated = designated_clause(items.size())) {
      items.push_back(designated);
    } else {
      packs_.list_item(false, [&] { items.push_back(initializer_clause()); });
    }
    if (!tokens_.accept(",")) break;
  }
  tokens_.expect("}");
  return check_.tree.node(ExprKind::List, builtin(TypeKind::Unresolved), tokens_.since(start),
                          std::move(items));
}

// designated-clause: designator initializer-clause
// designator: `.` identifier `=`? | identifier `:` | `[` constant `]` `=`
// Null at any other item. `index` is its place in the list.
Expr* InitializerParser::designated_clause(size_t index) {
  if (tokens_.at("[") && tokens_.word(tokens_.after(tokens_.position)).is("=")) {
    const Span span = tokens_.next().span;
    if (check_.constants.evaluate_integer(expressions_.conditional_expression(),
                                          ConstantUse::ArrayDesignator) != index) {
      unsupported(span, msg("syntax-designators-unordered"));
    }
    tokens_.expect("]");
    tokens_.expect("=");
    return initializer_clause();
  }
  const bool is_label = tokens_.peek().is_name() && tokens_.peek(1).is(":");
  if (!is_label && !tokens_.accept(".")) return nullptr;
  const Word& name = tokens_.expect_name(text::Id("syntax-wanted-member-name"));
  if (!tokens_.at("{")) tokens_.expect(is_label ? ":" : "=");
  Expr* made = check_.tree.node(ExprKind::Designator, builtin(TypeKind::Unresolved), name.span,
                                initializer_clause());
  made->text = name.text;
  return made;
}

// arguments: `(` initializer-clause, ... `)`
Exprs InitializerParser::arguments() {
  const Scoped in_brackets(tokens_.greater_is_operator, true);
  Exprs items;
  tokens_.expect("(");
  for (bool more = !tokens_.at(")"); more; more = tokens_.accept(",")) {
    packs_.list_item(false, [&] { items.push_back(initializer_clause()); });
  }
  tokens_.expect(")");
  return items;
}

Expr* InitializerParser::deferred_initializer(const Deferred& source, const Type* type) {
  const Context user = check_.context;
  const auto resume = reenter(source, user.function);
  check_.context.unevaluated = user.unevaluated;
  const bool direct = !tokens_.previous().is("=");
  Expr* value = initializer_clause();
  if (!tokens_.at(",") && !tokens_.at(")")) tokens_.expect(";");
  return direct ? check_.initialization.list_initialize(type, value, true)
                : check_.initialization.initialize(type, value);
}

}  // namespace warpwalk::lang::cxx
