// The operators, and how tightly each binds. Binary ones are read by precedence climbing.
#include "lang/parse/expressions/expressions.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "lang/model/limits.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {
namespace {

struct BinaryOperator {
  std::string_view text;
  Operator op;
  int precedence;
};

constexpr std::array<BinaryOperator, 18> kBinaryOperators{{
    {"*", Operator::Multiply, 10},
    {"/", Operator::Divide, 10},
    {"%", Operator::Remainder, 10},
    {"+", Operator::Add, 9},
    {"-", Operator::Subtract, 9},
    {"<<", Operator::ShiftLeft, 8},
    {">>", Operator::ShiftRight, 8},
    {"&", Operator::BitAnd, 5},
    {"^", Operator::BitXor, 4},
    {"|", Operator::BitOr, 3},
    {"<", Operator::Less, 7},
    {"<=", Operator::LessEqual, 7},
    {">", Operator::Greater, 7},
    {">=", Operator::GreaterEqual, 7},
    {"==", Operator::Equal, 6},
    {"!=", Operator::NotEqual, 6},
    {"&&", Operator::And, 2},
    {"||", Operator::Or, 1},
}};

const BinaryOperator* binary_operator(std::string_view text) {
  const auto found = std::ranges::find(kBinaryOperators, text, &BinaryOperator::text);
  return found == kBinaryOperators.end() ? nullptr : &*found;
}

// The `+` of `+=`.
const BinaryOperator* compound_operator(std::string_view text) {
  if (text.size() < 2 || text.back() != '=') return nullptr;
  const BinaryOperator* found = binary_operator(text.substr(0, text.size() - 1));
  return found != nullptr && found->op <= Operator::ShiftRight ? found : nullptr;
}

std::optional<Operator> prefix_operator(const Word& word) {
  if (word.is("-")) return Operator::Negate;
  if (word.is("+")) return Operator::Plus;
  if (word.is("!")) return Operator::Not;
  return word.is("~") ? std::optional(Operator::Complement) : std::nullopt;
}

}  // namespace

ExpressionParser::ExpressionParser(Parser& parser)
    : ParserPart(parser),
      names_(parser.names),
      types_(parser.types),
      declarators_(parser.declarators),
      packs_(parser.packs),
      exceptions_(parser.exceptions),
      postfix_(parser.postfix),
      initializers_(parser.initializers) {}

// expression: assignment-expression (`,` assignment-expression)*
Expr* ExpressionParser::expression() {
  Expr* result = assignment_expression();
  while (tokens_.accept(",")) result = check_.operators.comma(result, assignment_expression());
  return result;
}

// assignment-expression: conditional-expression (assignment-operator initializer-clause)?
//                      | throw-expression
Expr* ExpressionParser::assignment_expression() {
  if (tokens_.at("throw")) return exceptions_.throw_expression();
  const uint32_t start = tokens_.position;
  Expr* left = conditional_expression();
  const Cursor::Punctuation symbol = tokens_.punctuation();
  if (symbol.text != "=" &&
      (compound_operator(symbol.text) == nullptr || !tokens_.greater_is_operator))
    return left;
  const auto nesting = tokens_.nest();
  tokens_.position += symbol.words;
  Expr* right = initializers_.initializer_clause();
  return apply_operator(symbol.text, left, right, tokens_.since(start));
}

// conditional-expression: binary-expression (`?` expression? `:` assignment-expression)?
Expr* ExpressionParser::conditional_expression() {
  const uint32_t start = tokens_.position;
  Expr* test = binary_expression(1);
  if (!tokens_.accept("?")) return test;
  const auto nesting = tokens_.nest();
  Expr* yes = nullptr;
  if (tokens_.at(":")) {  // GNU's `a ?: b`, which works out `a` once
    if (test->type->is_class()) unsupported(test->span, msg("syntax-elvis-object"));
    test = check_.tree.materialize(check_.tree.value(test));
    yes = check_.tree.value(check_.tree.storage_of(test->variable, test->span));
  } else {
    yes = expression();
  }
  tokens_.expect(":");
  Expr* no = assignment_expression();
  return check_.operators.conditional(test, yes, no, tokens_.since(start));
}

Expr* ExpressionParser::logical_operand() {
  return binary_expression(binary_operator("&&")->precedence + 1);
}

// binary-expression: cast-expression (binary-operator cast-expression)*, by precedence
Expr* ExpressionParser::binary_expression(int lowest) {
  const uint32_t start = tokens_.position;
  Expr* left = cast_expression();
  Expr* ahead = nullptr;
  for (int operators = 0; tokens_.peek().kind == TokenKind::Punctuator; ++operators) {
    const Cursor::Punctuation symbol = tokens_.punctuation();
    const bool closes_angles =
        tokens_.at(">") &&
        (!tokens_.greater_is_operator || (tokens_.peek(1).is(">") && tokens_.peek(2).is(">")));
    if (tokens_.at(".*") || tokens_.at("->*"))
      unsupported(tokens_.peek().span, msg("syntax-member-pointers"));
    if (tokens_.at("<=>")) unsupported(tokens_.peek().span, text::code("<=>"));
    const BinaryOperator* found = binary_operator(symbol.text);
    if (found == nullptr || found->precedence < lowest || (closes_angles && symbol.text != ">="))
      break;
    if (operators == kMaxOperators)
      exceed(tokens_.peek().span, msg("syntax-operator-chain"), kMaxOperators);
    if (left->height > kMaxOperators && left->type->is_class()) left = hoist_operand(left, ahead);
    tokens_.position += symbol.words;
    Expr* right = binary_expression(found->precedence + 1);
    left = check_.operators.binary(found->op, left, right, tokens_.since(start));
  }
  return ahead != nullptr ? check_.operators.comma(ahead, left) : left;
}

Expr* ExpressionParser::apply_operator(std::string_view text, Expr* left, Expr* right, Span span) {
  if (text == ",") return check_.operators.comma(left, right);
  if (text == "=") return check_.assignments.assign(left, right, span);
  if (const BinaryOperator* plain = binary_operator(text))
    return check_.operators.binary(plain->op, left, right, span);
  const BinaryOperator* compound = compound_operator(text);
  if (compound == nullptr) reject(span, msg("syntax-not-binary", {{"operator", text}}));
  return check_.assignments.compound_assign(compound->op, left, right, span);
}

// Works out an object ahead, after any others in `ahead`, and returns a shallow way to name it.
// An overloaded operator is several levels deep, and a browser's stack is small.
Expr* ExpressionParser::hoist_operand(Expr* object, Expr*& ahead) {
  const Span span = object->span;
  Expr* holder = check_.tree.materialize(check_.tree.address_of(check_.tree.materialize(object)));
  Expr* held = check_.tree.address_of(holder);
  ahead = ahead != nullptr ? check_.operators.comma(ahead, held) : held;
  Expr* named =
      check_.tree.deref(check_.tree.value(check_.tree.storage_of(holder->variable, span)), span);
  return object->is_lvalue() ? named : check_.tree.moved(named);
}

// cast-expression: `(` type-id `)` (cast-expression | braced-list) | unary-expression
Expr* ExpressionParser::cast_expression() {
  const auto nesting = tokens_.nest();
  const uint32_t start = tokens_.position;
  if (tokens_.at("(")) {
    if (Expr* fold = packs_.fold_expression()) return fold;
  }
  const Type* type = types_.parenthesized_type();
  if (type == nullptr) return unary_expression();
  if (tokens_.at("{"))
    return postfix_.postfix_operators(
        check_.initialization.list_initialize(type, initializers_.braced_list(), true), start);
  Expr* operand = cast_expression();
  return check_.casts.cast(Cast::CStyle, type, operand, tokens_.since(start));
}

// unary-expression: prefix-operator cast-expression | sizeof-expression | new-expression
//                 | `delete` `[]`? cast-expression | postfix-expression
Expr* ExpressionParser::unary_expression() {
  const uint32_t start = tokens_.position;
  if (tokens_.at("::") && (tokens_.peek(1).is("new") || tokens_.peek(1).is("delete")))
    tokens_.next();
  const Word& word = tokens_.peek();
  if (word.is("sizeof") || word.is("alignof")) return sizeof_expression();
  if (word.is("new")) return new_expression();
  const std::optional<Operator> op = prefix_operator(word);
  const bool steps = word.is("++") || word.is("--");
  if (!op && !steps && !word.is("*") && !word.is("&") && !word.is("delete"))
    return postfix_.postfix_expression();
  tokens_.next();
  const bool is_array = word.is("delete") && tokens_.accept("[");
  if (is_array) tokens_.expect("]");
  if (word.is("&")) check_member_pointer();
  Expr* operand = cast_expression();
  const Span span = tokens_.since(start);
  if (op) return check_.operators.unary(*op, operand, span);
  if (steps)
    return check_.assignments.increment(word.is("++") ? Operator::Add : Operator::Subtract, false,
                                        operand, span);
  if (word.is("delete")) return check_.allocation.delete_object(operand, is_array, span);
  return word.is("*") ? check_.pointers.indirection(operand, span)
                      : check_.pointers.take_address(operand, span);
}

// With the cursor just past a `&`.
void ExpressionParser::check_member_pointer() {
  if (!tokens_.peek().is_name() || !(tokens_.peek(1).is("::") || tokens_.peek(1).is("<"))) return;
  const Name& name = names_.peek_name();
  const Word& next = tokens_.word(name.end);
  if (name.qualifier == nullptr || name.symbol == nullptr || next.opens() || next.is(".") ||
      next.is("->"))
    return;
  if (name.symbol->field != nullptr ||
      std::ranges::any_of(name.symbol->functions, &Function::has_self)) {
    unsupported(name.span, msg("syntax-member-pointers"));
  }
}

// sizeof-expression: (`sizeof` | `alignof`) (parenthesized-type | unary-expression)
//                  | `sizeof` sizeof-pack
Expr* ExpressionParser::sizeof_expression() {
  const auto nesting = tokens_.nest();
  const uint32_t start = tokens_.position;
  const bool wants_size = tokens_.next().is("sizeof");
  if (tokens_.at("...")) return packs_.sizeof_pack();
  const Type* type = types_.parenthesized_type();
  if (type == nullptr) {
    const Scoped unevaluated(check_.context.unevaluated, true);
    type = unary_expression()->type;
  }
  type = type->referent();
  const Span span = tokens_.since(start);
  if (wants_size) return check_.tree.with_span(check_.tree.size_of(type, span), span);
  check_.types.require_complete(type, span);
  return check_.tree.constant(check_.tree.size_type(), type->alignment(), span);
}

// new-expression: `new` arguments? specifiers pointer-operator* (`[` expression `]` suffix*)?
//                 (arguments | braced-list)?
Expr* ExpressionParser::new_expression() {
  const uint32_t start = tokens_.position;
  tokens_.expect("new");
  Exprs placement;
  const Type* type = types_.parenthesized_type();
  if (type == nullptr) {
    if (tokens_.at("(")) placement = initializers_.arguments();
    type = types_.type_specifiers().type;
    if (type->holds_auto()) unsupported(tokens_.since(start), msg("syntax-new-auto"));
    type = declarators_.pointer_operators(type);
  }
  Expr* count = nullptr;
  if (tokens_.accept("[")) {
    const Scoped in_brackets(tokens_.greater_is_operator, true);
    count = expression();
    tokens_.expect("]");
    const Scoped constant_bounds(enclosing_.body, nullptr);
    Declarator rows;
    if (tokens_.at("[")) type = declarators_.array_suffix(rows, type);
  } else if (type->is_array()) {
    count = check_.tree.constant(check_.tree.size_type(), type->count, tokens_.since(start));
    type = type->element;
  }
  const bool braced = tokens_.at("{");
  Expr* given = braced ? initializers_.braced_list() : nullptr;
  if (!braced && tokens_.at("("))
    given = check_.tree.node(ExprKind::List, builtin(TypeKind::Unresolved), tokens_.peek().span,
                             initializers_.arguments());
  return check_.allocation.new_object(type, count, std::move(placement), given, braced,
                                      tokens_.since(start));
}

}  // namespace warpwalk::lang::cxx
