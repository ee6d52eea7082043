// Tests constraints. `&&` and `||` are split by skipping, since what they leave untested need not
// even be valid.
#include "lang/parse/templates/constraints.h"

#include <algorithm>

#include "lang/check/deduction.h"
#include "lang/parse/parser.h"
#include "lang/parse/templates/substitution.h"

namespace warpwalk::lang::cxx {
namespace {

// Whether these words are in parentheses that only group, unlike those of a fold or a `?:`.
bool is_grouping(const Cursor& tokens, uint32_t begin, uint32_t end) {
  if (!tokens.word(begin).is("(") || tokens.after(begin) != end) return false;
  for (uint32_t at = begin + 1; at < end; at = tokens.after(at)) {
    if (tokens.word(at).is("...") || tokens.word(at).is("?")) return false;
  }
  return true;
}

}  // namespace

ConstraintParser::ConstraintParser(Parser& parser)
    : ParserPart(parser),
      names_(parser.names),
      lookahead_(parser.lookahead),
      types_(parser.types),
      declarators_(parser.declarators),
      binder_(parser.binder),
      expressions_(parser.expressions) {}

// requires-clause: `requires` primary ((`&&` | `||`) primary)*
std::optional<Constraint> ConstraintParser::requires_clause() {
  if (!tokens_.at("requires")) return std::nullopt;
  note_cxx20(tokens_.next().span);
  const uint32_t begin = tokens_.position;
  do {
    skip_primary();
  } while (tokens_.accept("&&") || tokens_.accept("||"));
  return Constraint{.begin = begin, .end = tokens_.position};
}

// primary: `(` expression `)` | requires-expression | qualified-name
void ConstraintParser::skip_primary() {
  if (tokens_.at("(")) return tokens_.skip_group();
  if (tokens_.accept("requires")) {
    if (tokens_.at("(")) tokens_.skip_group();
    tokens_.require("{");
    return tokens_.skip_group();
  }
  tokens_.accept("::");
  do {
    if (tokens_.peek().kind != TokenKind::Identifier)
      tokens_.unexpected(msg("syntax-wanted-constraint"));
    tokens_.next();
    if (tokens_.at("<")) tokens_.position = lookahead_.after_angles(tokens_.position);
  } while (tokens_.accept("::"));
}

// type-constraint: concept-name template-arguments?
std::optional<Constraint> ConstraintParser::type_constraint(size_t parameter) {
  if (!tokens_.peek().is_name() || !names_.peek_name().is_concept()) return std::nullopt;
  const uint32_t begin = tokens_.position;
  names_.qualified_name();
  return Constraint{.begin = begin, .end = tokens_.position, .parameter = parameter};
}

std::optional<int> ConstraintParser::satisfied(const Template* generic,
                                               const TemplateArguments& arguments) {
  const int before = passed_;
  const bool holds = std::ranges::all_of(generic->constraints, [&](const Constraint& each) {
    if (!each.parameter) return satisfied(each);
    return std::ranges::all_of(flattened({arguments[*each.parameter]}), [&](const auto& argument) {
      const Scoped resume(tokens_.position, each.begin);
      return type_satisfies(argument);
    });
  });
  return holds ? std::optional(passed_ - before) : std::nullopt;
}

bool ConstraintParser::satisfied(const Constraint& clause) {
  const Scoped resume(tokens_.position, clause.begin);
  return logical_expression(clause.begin, clause.end);
}

// The type is the first argument of the concept at the cursor.
bool ConstraintParser::type_satisfies(const TemplateArgument& argument) {
  Name name = names_.qualified_name();
  if (!name.is_concept()) reject(name.span, msg("template-not-concept", {{"name", name.text}}));
  if (name.arguments_position == 0) name.arguments.clear();
  name.arguments.insert(name.arguments.begin(), argument);
  return concept_holds(name.symbol->generic, name.arguments, name.span);
}

bool ConstraintParser::concept_holds(Template* concept_template, const TemplateArguments& written,
                                     Span use) {
  TemplateArguments arguments = binder_.match(concept_template, written, use);
  const auto resume = reenter({0, binder_.bind(concept_template, arguments, use)});
  return satisfied(concept_template, arguments).has_value();
}

bool ConstraintParser::logical_expression(uint32_t begin, uint32_t end, std::string_view op) {
  const auto nesting = tokens_.nest();
  const bool decisive = op == "||";
  for (uint32_t at = begin;; begin = ++at) {
    while (at < end && !tokens_.word(at).is(op))
      at = lookahead_.opens_arguments(at) ? lookahead_.after_angles(at) : tokens_.after(at);
    const bool holds =
        decisive ? logical_expression(begin, at, "&&") : atomic_constraint(begin, at);
    if (holds == decisive || at >= end) return holds;
  }
}

bool ConstraintParser::atomic_constraint(uint32_t begin, uint32_t end) {
  if (is_grouping(tokens_, begin, end)) return logical_expression(begin + 1, end - 1);
  const bool holds = substitutes([&] {
    const auto resume = reenter({begin, scope()});
    Expr* test = check_.conversions.condition(expressions_.logical_operand());
    return check_.constants.evaluate_integer(test, ConstantUse::TemplateArgument) != 0;
  });
  passed_ += holds ? 1 : 0;
  return holds;
}

// Before C++20, a program may have a `requires` of its own.
bool ConstraintParser::at_requires_expression() const {
  const uint32_t next = tokens_.position + 1;
  return tokens_.at("requires") &&
         tokens_.word(tokens_.word(next).is("(") ? tokens_.after(next) : next).is("{");
}

// requires-expression: `requires` (`(` parameter, ... `)`)? `{` requirement* `}`
Expr* ConstraintParser::requires_expression() {
  const uint32_t start = tokens_.position;
  skip_primary();
  const Span span = tokens_.since(start);
  note_cxx20(span);
  const bool holds = substitutes([&] {
    const auto resume = reenter({start + 1, symbols_.new_scope(Scope::Kind::Block, scope())},
                                check_.context.function);
    check_.context.unevaluated = true;
    if (tokens_.at("(")) {
      Declarator locals;
      declarators_.parameter_list(locals);
      declarators_.declare_parameters(locals);
    }
    tokens_.expect("{");
    for (; !tokens_.at("}"); tokens_.expect(";")) {
      if (!requirement()) return false;
    }
    return true;
  });
  return check_.tree.constant(builtin(TypeKind::Bool), holds ? 1 : 0, span);
}

// requirement: `typename` type | requires-clause | expression
//            | `{` expression `}` `noexcept`? (`->` type-constraint)?
bool ConstraintParser::requirement() {
  if (tokens_.at("typename")) return types_.type_id() != nullptr;
  if (tokens_.accept("requires")) {
    const uint32_t begin = tokens_.position;
    while (!tokens_.at(";") && !tokens_.peek().closes()) tokens_.skip_group();
    return satisfied({.begin = begin, .end = tokens_.position});
  }
  const bool braced = tokens_.accept("{");
  const Expr* expr = expressions_.expression();
  if (!braced) return true;
  tokens_.expect("}");
  if (tokens_.at("noexcept")) unsupported(tokens_.peek().span, msg("syntax-noexcept-operator"));
  if (!tokens_.accept("->")) return true;
  const Type* type = expr->type;
  if (expr->is_place()) type = expr->is_lvalue() ? type->reference() : type->rvalue_reference();
  return type_satisfies(TemplateArgument::of(type));
}

}  // namespace warpwalk::lang::cxx
