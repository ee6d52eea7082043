// The smallest expressions: literals, names, casts and parentheses.
#include <algorithm>
#include <array>

#include "lang/literal.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

// primary-expression: literal | `(` expression `)` | statement-expression | lambda-expression
//                   | keyword-expression | functional-cast | id-expression
Expr* Parser::primary_expression() {
  const uint32_t start = in_.position;
  const Word& word = in_.peek();
  if (word.kind != TokenKind::Identifier && word.kind != TokenKind::Punctuator) return literal();
  if (word.is("[")) return lambda_expression();
  if (word.is("(") && in_.peek(1).is("{")) return statement_expression();
  if (in_.accept("(")) {
    const Scoped brackets_shield(mode_.in_angles, false);
    Expr* inner = expression();
    in_.expect(")");
    // Parentheses are no part of a value's own span, so a formula shown with values keeps them.
    return inner->declared != nullptr ? check_.tree.with_span(inner, inner->span) : inner;
  }
  if (Expr* made = keyword_expression()) return made;
  if (at_type()) return functional_cast();
  if (!word.is_name() && !word.is("::") && !word.is("operator") && !word.is_decltype()) {
    in_.position = start;
    in_.unexpected(msg("syntax-wanted-value"));
  }
  return id_expression();
}

// literal: number | character | string+
Expr* Parser::literal() {
  const uint32_t start = in_.position;
  if (in_.at_end()) in_.unexpected(msg("syntax-wanted-value"));
  if (in_.peek().kind == TokenKind::String) {
    std::string text = string_literal();
    return check_.tree.string(std::move(text), in_.since(start));
  }
  const Word& word = in_.next();
  if (word.kind == TokenKind::Character) {
    const int64_t value = decode_character(word.token());
    const bool narrow = value >= INT8_MIN && value <= INT8_MAX;
    return check_.tree.constant(builtin(narrow ? TypeKind::Char : TypeKind::Int), value, word.span);
  }
  return check_.tree.number(word.token());
}

std::string Parser::string_literal() {
  if (in_.peek().kind != TokenKind::String) in_.unexpected(msg("syntax-wanted-string"));
  std::string text;
  while (in_.peek().kind == TokenKind::String) text += decode_string(in_.next().token());
  return text;
}

// keyword-expression: `true` | `false` | `nullptr` | `this` | named-cast | type-trait | `__func__`
//                   | type-identity
// Null at any other word.
Expr* Parser::keyword_expression() {
  const Word& word = in_.peek();
  if (in_.accept("true") || in_.accept("false"))
    return check_.tree.constant(builtin(TypeKind::Bool), word.is("true") ? 1 : 0, word.span);
  if (in_.accept("nullptr")) return check_.tree.constant(builtin(TypeKind::Null), 0, word.span);
  if (in_.accept("this")) return check_.references.this_pointer(word.span);
  if (word.is("static_cast")) return named_cast(Cast::Static);
  if (word.is("reinterpret_cast")) return named_cast(Cast::Reinterpret);
  if (word.is("const_cast")) return named_cast(Cast::Const);
  if (word.is("typeid")) return type_identity();
  if (word.is("dynamic_cast")) unsupported(word.span, text::code(word.text));
  if (word.is("noexcept")) unsupported(word.span, msg("syntax-noexcept-operator"));
  if (in_.accept("__func__") || in_.accept("__FUNCTION__") || in_.accept("__PRETTY_FUNCTION__")) {
    const Function* here = check_.context.function;
    if (here == nullptr) return check_.tree.string("", word.span);
    const bool pretty = word.is("__PRETTY_FUNCTION__");
    return check_.tree.string(
        pretty ? here->result()->spelling() + " " + here->signature() : std::string(here->name),
        word.span);
  }
  return word.text.starts_with("__") ? type_trait() : nullptr;
}

// named-cast: cast-keyword `<` type-id `>` `(` expression `)`
Expr* Parser::named_cast(Cast kind) {
  const uint32_t start = in_.position;
  const Scoped angles(mode_.in_angles, true);
  in_.next();
  in_.expect("<");
  const Type* type = type_id();
  in_.expect(">");
  mode_.in_angles = false;
  in_.expect("(");
  Expr* operand = expression();
  in_.expect(")");
  return check_.casts.cast(kind, type, operand, in_.since(start));
}

// functional-cast: type (arguments | braced-list)
Expr* Parser::functional_cast() {
  const uint32_t start = in_.position;
  const Type* type = specifiers().type;
  if (type == nullptr) in_.unexpected(msg("syntax-wanted-value"));
  if (in_.at("{")) {
    Expr* made = check_.initialization.list_initialize(type, braced_list(), true);
    return type->is_reference() ? check_.tree.deref_as(made, type, in_.since(start))
                                : check_.tree.with_span(made, in_.since(start));
  }
  if (!in_.at("("))
    reject(in_.since(start), msg("syntax-type-as-value", {{"type", type->spelling()}}));
  const Exprs given = arguments();
  const Span span = in_.since(start);
  if (given.size() == 1 && !given[0]->is(ExprKind::List))
    return check_.casts.cast(Cast::CStyle, type, given[0], span);
  return check_.initialization.construct(type, given, span);
}

Expr* Parser::with_arguments(Expr* expr, const Name& name) {
  if (!expr->is(ExprKind::Overloads)) return expr;
  expr->overloads->qualified = name.qualifier != nullptr;
  if (name.arguments_position != 0) {
    expr->overloads->arguments = name.arguments;
    expr->overloads->has_arguments = true;
  }
  return expr;
}

// id-expression: qualified-name
Expr* Parser::id_expression() {
  const uint32_t start = in_.position;
  const Name name = qualified_name();
  const bool open_call = name.qualifier == nullptr && in_.at("(");
  if (name.symbol == nullptr) {
    if (Expr* index = check_.references.thread_index(name.text, name.span)) return index;
    if (!open_call || name.dependent) undeclared(name);
    // Only the namespaces of its arguments can still declare it.
    Expr* callee = check_.references.overloads(unit_.make<Symbol>(Symbol{.name = name.text}),
                                               nullptr, name.span);
    callee->overloads->by_argument = true;
    Exprs given = arguments();
    if (check_.overloads.resolve(*callee->overloads, {nullptr, given, name.span}).best == nullptr)
      undeclared(name);
    return check_.calls.call(callee, std::move(given), in_.since(start));
  }
  if (name.symbol->is(Symbol::Kind::Template) && name.symbol->generic != nullptr) {
    return check_.tree.variable(template_variable(name.symbol->generic, name.arguments, name.span),
                                name.span);
  }
  Expr* made = with_arguments(check_.references.named(name.symbol, name.span), name);
  if (!made->is(ExprKind::Overloads) || name.symbol->owner != nullptr) return made;
  Overloads& set = *made->overloads;
  set.by_argument = open_call;
  if (in_.at("(") && !sources_.in_library(name.span) && scope()->in_template()) {
    const auto is_late = [&](const Function* each) {
      return !each->library && each->position > start;
    };
    std::ranges::copy_if(set.functions, std::back_inserter(set.late), is_late);
    std::erase_if(set.functions, is_late);
  }
  return made;
}

}  // namespace warpwalk::lang::cxx
