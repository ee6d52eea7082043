// The suffixes of an expression. A function's name stays a set of overloads until what follows it
// has had the chance to choose.
#include "lang/parse/expressions/postfix.h"

#include <algorithm>
#include <utility>

#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

PostfixParser::PostfixParser(Parser& parser)
    : ParserPart(parser),
      names_(parser.names),
      expressions_(parser.expressions),
      primaries_(parser.primaries),
      initializers_(parser.initializers) {}

// postfix-expression: primary-expression postfix-operators
Expr* PostfixParser::postfix_expression() {
  const uint32_t start = tokens_.position;
  return postfix_operators(primaries_.primary_expression(), start);
}

// postfix-operators: (`[` expression `]` | arguments | launch-suffix | member-suffix
//                     | `++` | `--`)*
Expr* PostfixParser::postfix_operators(Expr* result, uint32_t start) {
  while (true) {
    if (tokens_.at("(")) {
      Exprs given = initializers_.arguments();
      result = check_.calls.call(result, std::move(given), tokens_.since(start));
    } else if (tokens_.at("<<<")) {
      result = launch_suffix(result, start);
    } else if (tokens_.at(".") || tokens_.at("->")) {
      result = member_suffix(result, start);
    } else if (!tokens_.peek(1).is("[") && tokens_.accept("[")) {
      const Scoped in_brackets(tokens_.greater_is_operator, true);
      Expr* index = tokens_.at("{") ? initializers_.braced_list() : expressions_.expression();
      tokens_.expect("]");
      result = check_.pointers.subscript(result, index, tokens_.since(start));
    } else if (tokens_.at("++") || tokens_.at("--")) {
      const Operator op = tokens_.next().is("++") ? Operator::Add : Operator::Subtract;
      result = check_.assignments.increment(op, true, result, tokens_.since(start));
    } else {
      break;
    }
  }
  return resolve_single_function(result);
}

// member-suffix: (`.` | `->`) qualified-name
Expr* PostfixParser::member_suffix(Expr* object, uint32_t start) {
  if (tokens_.next().is("->")) object = check_.pointers.arrow(object, tokens_.since(start));
  if (tokens_.at("~")) {  // a destructor, called by name
    names_.qualified_name();
    tokens_.expect("(");
    tokens_.expect(")");
    check_.types.complete(object->type, object->span);
    Expr* cleanup = check_.initialization.destroy_pointee(check_.tree.materialize(object));
    return cleanup != nullptr ? cleanup
                              : check_.casts.cast(Cast::Static, builtin(TypeKind::Void), object,
                                                  tokens_.since(start));
  }
  const Word& word = tokens_.peek(tokens_.at("template") ? 1 : 0);
  if (word.kind != TokenKind::Identifier) tokens_.unexpected(msg("syntax-wanted-member-name"));
  const Type* type = object->type;
  if (!type->is_class()) check_.names.find_member(object, word.text, word.span);
  check_.types.complete(type, object->span);
  const Name name = names_.qualified_name(type->record->scope);
  Symbol* symbol =
      name.symbol != nullptr ? name.symbol : check_.names.find_member(object, name.text, name.span);
  return primaries_.with_arguments(check_.references.member(object, symbol, tokens_.since(start)),
                                   name);
}

// launch-suffix: `<<<` assignment-expression, ... `>>>` arguments
Expr* PostfixParser::launch_suffix(Expr* callee, uint32_t start) {
  tokens_.expect("<<<");
  Exprs settings;
  const auto at_close = [&] {
    return tokens_.at(">") && tokens_.peek(1).is(">") && tokens_.peek(2).is(">");
  };
  uint32_t close = tokens_.position;
  while (!tokens_.word(close).closes() && !tokens_.word(close).is(";") &&
         !(tokens_.word(close).is(">") && tokens_.word(close + 1).is(">") &&
           tokens_.word(close + 2).is(">"))) {
    close = tokens_.after(close);
  }
  if (!tokens_.word(close).is(">")) reject(tokens_.previous().span, msg("syntax-launch-unclosed"));
  for (bool more = !at_close(); more; more = tokens_.accept(","))
    settings.push_back(initializers_.initializer_clause());
  if (!at_close()) tokens_.unexpected(text::code(">>>"));
  tokens_.position += 3;
  if (!tokens_.at("(")) reject(tokens_.since(start), msg("syntax-launch-arguments"));
  const Exprs given = initializers_.arguments();
  return check_.launches.launch(callee, settings, given, tokens_.since(start));
}

// A name that can mean only one function is that function.
Expr* PostfixParser::resolve_single_function(Expr* expr) {
  if (!expr->is(ExprKind::Overloads)) return expr;
  Function* function = check_.overloads.function_of_type(*expr->overloads, nullptr, expr->span);
  if (function != nullptr && function->space == ExecutionSpace::Kernel &&
      (tokens_.at("<<") || tokens_.at("<"))) {
    reject(tokens_.peek().span, msg("syntax-launch-brackets", {{"kernel", function->name}}));
  }
  const auto is_generic = [](const Function* each) { return each->generic != nullptr; };
  const bool open = !expr->overloads->has_arguments &&
                    std::ranges::any_of(expr->overloads->functions, is_generic);
  return function == nullptr || open || (function->has_self() && tokens_.at(")"))
             ? expr
             : check_.calls.function_value(function, expr->span);
}

}  // namespace warpwalk::lang::cxx
