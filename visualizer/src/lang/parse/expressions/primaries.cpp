// Names and keywords as values. A function may be found only by its arguments, so an
// undeclared one is reported after they are read.
#include "lang/parse/expressions/primaries.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

PrimaryParser::PrimaryParser(Parser& parser)
    : ParserPart(parser),
      names_(parser.names),
      undeclared_(parser.undeclared),
      lookahead_(parser.lookahead),
      types_(parser.types),
      instantiator_(parser.instantiator),
      constraints_(parser.constraints),
      statements_(parser.statements),
      expressions_(parser.expressions),
      literals_(parser.literals),
      initializers_(parser.initializers),
      traits_(parser.traits),
      lambdas_(parser.lambdas) {}

// primary-expression: literal | `(` expression `)` | statement-expression | lambda-expression
//                   | keyword-expression | functional-cast | id-expression
Expr* PrimaryParser::primary_expression() {
  const uint32_t start = tokens_.position;
  const Word& word = tokens_.peek();
  if (word.kind != TokenKind::Identifier && word.kind != TokenKind::Punctuator)
    return literals_.literal();
  if (word.is("[")) return lambdas_.lambda_expression();
  if (word.is("(") && tokens_.peek(1).is("{")) return statements_.statement_expression();
  if (tokens_.accept("(")) {
    const Scoped in_brackets(tokens_.greater_is_operator, true);
    Expr* inner = expressions_.expression();
    tokens_.expect(")");
    // Parentheses are no part of a value's own span, so a formula shown with values keeps them.
    return inner->declared != nullptr ? check_.tree.with_span(inner, inner->span) : inner;
  }
  if (Expr* made = keyword_expression()) return made;
  if (lookahead_.at_type()) return functional_cast();
  if (!word.is_name() && !word.is("::") && !word.is("operator") && !word.is_decltype()) {
    tokens_.position = start;
    tokens_.unexpected(msg("syntax-wanted-value"));
  }
  return id_expression();
}

// keyword-expression: `true` | `false` | `nullptr` | `this` | named-cast | type-trait | `__func__`
//                   | typeid-expression | requires-expression
// Null at any other word.
Expr* PrimaryParser::keyword_expression() {
  const Word& word = tokens_.peek();
  if (tokens_.accept("true") || tokens_.accept("false"))
    return check_.tree.constant(builtin(TypeKind::Bool), word.is("true") ? 1 : 0, word.span);
  if (tokens_.accept("nullptr")) return check_.tree.constant(builtin(TypeKind::Null), 0, word.span);
  if (tokens_.accept("this")) return check_.references.this_pointer(word.span);
  if (word.is("static_cast")) return named_cast(Cast::Static);
  if (word.is("reinterpret_cast")) return named_cast(Cast::Reinterpret);
  if (word.is("const_cast")) return named_cast(Cast::Const);
  if (constraints_.at_requires_expression()) return constraints_.requires_expression();
  if (word.is("typeid")) return traits_.typeid_expression();
  if (word.is("dynamic_cast")) unsupported(word.span, text::code(word.text));
  if (word.is("noexcept")) unsupported(word.span, msg("syntax-noexcept-operator"));
  if (tokens_.accept("__func__") || tokens_.accept("__FUNCTION__") ||
      tokens_.accept("__PRETTY_FUNCTION__")) {
    const Function* here = check_.context.function;
    if (here == nullptr) return check_.tree.string("", word.span);
    const bool pretty = word.is("__PRETTY_FUNCTION__");
    return check_.tree.string(
        pretty ? here->result()->spelling() + " " + here->signature() : std::string(here->name),
        word.span);
  }
  return word.text.starts_with("__") ? traits_.type_trait() : nullptr;
}

// named-cast: cast-keyword `<` type-id `>` `(` expression `)`
Expr* PrimaryParser::named_cast(Cast kind) {
  const uint32_t start = tokens_.position;
  const Scoped in_angles(tokens_.greater_is_operator, false);
  tokens_.next();
  tokens_.expect("<");
  const Type* type = types_.type_id();
  tokens_.expect(">");
  tokens_.greater_is_operator = true;
  tokens_.expect("(");
  Expr* operand = expressions_.expression();
  tokens_.expect(")");
  return check_.casts.cast(kind, type, operand, tokens_.since(start));
}

// functional-cast: type (arguments | braced-list)
Expr* PrimaryParser::functional_cast() {
  const uint32_t start = tokens_.position;
  const Type* type = types_.specifiers().type;
  if (type == nullptr) tokens_.unexpected(msg("syntax-wanted-value"));
  if (tokens_.at("{")) {
    Expr* made = check_.initialization.list_initialize(type, initializers_.braced_list(), true);
    return type->is_reference() ? check_.tree.deref_as(made, type, tokens_.since(start))
                                : check_.tree.with_span(made, tokens_.since(start));
  }
  if (!tokens_.at("("))
    reject(tokens_.since(start), msg("syntax-type-as-value", {{"type", type->spelling()}}));
  const Exprs given = initializers_.arguments();
  const Span span = tokens_.since(start);
  if (given.size() == 1 && !given[0]->is(ExprKind::List))
    return check_.casts.cast(Cast::CStyle, type, given[0], span);
  return check_.initialization.construct(type, given, span);
}

// id-expression: qualified-name
Expr* PrimaryParser::id_expression() {
  const uint32_t start = tokens_.position;
  const Name name = names_.qualified_name();
  const bool open_call = name.qualifier == nullptr && tokens_.at("(");
  if (name.symbol == nullptr) {
    if (Expr* index = check_.references.thread_index(name.text, name.span)) return index;
    if (!open_call || name.dependent) undeclared_.diagnose(name);
    // Only the namespaces of its arguments can still declare it.
    Expr* callee = check_.references.overloads(unit_.make<Symbol>(Symbol{.name = name.text}),
                                               nullptr, name.span);
    callee->overloads->by_argument = true;
    Exprs given = initializers_.arguments();
    if (check_.overloads.resolve(*callee->overloads, {nullptr, given, name.span}).best == nullptr)
      undeclared_.diagnose(name);
    return check_.calls.call(callee, std::move(given), tokens_.since(start));
  }
  if (name.is_concept()) {
    const bool holds = constraints_.concept_holds(name.symbol->generic, name.arguments, name.span);
    return check_.tree.constant(builtin(TypeKind::Bool), holds ? 1 : 0, name.span);
  }
  if (name.symbol->is(Symbol::Kind::Template) && name.symbol->generic != nullptr) {
    return check_.tree.variable(
        instantiator_.template_variable(name.symbol->generic, name.arguments, name.span),
        name.span);
  }
  Expr* made = with_arguments(check_.references.named(name.symbol, name.span), name);
  if (!made->is(ExprKind::Overloads) || name.symbol->owner != nullptr) return made;
  Overloads& set = *made->overloads;
  set.by_argument = open_call;
  if (tokens_.at("(") && !sources_.in_library(name.span) && scope()->in_template()) {
    const auto is_late = [&](const Function* each) {
      return !each->library && each->position > start;
    };
    std::ranges::copy_if(set.functions, std::back_inserter(set.late), is_late);
    std::erase_if(set.functions, is_late);
  }
  return made;
}

// Hands what was written with a function's name on to overload resolution.
Expr* PrimaryParser::with_arguments(Expr* expr, const Name& name) {
  if (!expr->is(ExprKind::Overloads)) return expr;
  expr->overloads->qualified = name.qualifier != nullptr;
  if (name.arguments_position != 0) {
    expr->overloads->arguments = name.arguments;
    expr->overloads->has_arguments = true;
  }
  return expr;
}

}  // namespace warpwalk::lang::cxx
