// Expressions, from the comma down to postfix operators.
#include <algorithm>
#include <array>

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

Expr* Parser::apply_operator(std::string_view text, Expr* left, Expr* right, Span span) {
  if (text == ",") return check_.operators.comma(left, right);
  if (text == "=") return check_.operators.assign(left, right, span);
  if (const BinaryOperator* plain = binary_operator(text))
    return check_.operators.binary(plain->op, left, right, span);
  const BinaryOperator* compound = compound_operator(text);
  if (compound == nullptr) reject(span, msg("syntax-not-binary", {{"operator", text}}));
  return check_.operators.compound_assign(compound->op, left, right, span);
}

// expression: assignment-expression (`,` assignment-expression)*
Expr* Parser::expression() {
  Expr* result = assignment_expression();
  while (in_.accept(",")) result = check_.operators.comma(result, assignment_expression());
  return result;
}

// assignment-expression: conditional-expression (assignment-operator initializer-clause)?
//                      | throw-expression
Expr* Parser::assignment_expression() {
  if (in_.at("throw")) return throw_expression();
  const uint32_t start = in_.position;
  Expr* left = conditional_expression();
  const Cursor::Punctuation symbol = in_.punctuation();
  if (symbol.text != "=" && (compound_operator(symbol.text) == nullptr || mode_.in_angles))
    return left;
  const auto nesting = nest();
  in_.position += symbol.words;
  Expr* right = initializer_clause();
  return apply_operator(symbol.text, left, right, in_.since(start));
}

// conditional-expression: binary-expression (`?` expression? `:` assignment-expression)?
Expr* Parser::conditional_expression() {
  const uint32_t start = in_.position;
  Expr* test = binary_expression(1);
  if (!in_.accept("?")) return test;
  const auto nesting = nest();
  Expr* yes = nullptr;
  if (in_.at(":")) {  // GNU's `a ?: b`, which works out `a` once
    if (test->type->is_class()) unsupported(test->span, msg("syntax-elvis-object"));
    test = check_.tree.materialize(check_.tree.value(test));
    yes = check_.tree.value(check_.tree.storage_of(test->variable, test->span));
  } else {
    yes = expression();
  }
  in_.expect(":");
  Expr* no = assignment_expression();
  return check_.operators.conditional(test, yes, no, in_.since(start));
}

// Works out an object ahead, after any others in `ahead`, and returns a shallow way to name it.
// An overloaded operator is several levels deep, and a browser's stack is small.
Expr* Parser::set_aside(Expr* object, Expr*& ahead) {
  const Span span = object->span;
  Expr* holder = check_.tree.materialize(check_.tree.address_of(check_.tree.materialize(object)));
  Expr* held = check_.tree.address_of(holder);
  ahead = ahead != nullptr ? check_.operators.comma(ahead, held) : held;
  Expr* named =
      check_.tree.deref(check_.tree.value(check_.tree.storage_of(holder->variable, span)), span);
  return object->is_lvalue() ? named : check_.tree.moved(named);
}

// binary-expression: cast-expression (binary-operator cast-expression)*, by precedence
Expr* Parser::binary_expression(int lowest) {
  const uint32_t start = in_.position;
  Expr* left = cast_expression();
  Expr* ahead = nullptr;
  for (int operators = 0; in_.peek().kind == TokenKind::Punctuator; ++operators) {
    const Cursor::Punctuation symbol = in_.punctuation();
    const bool closes_angles =
        in_.at(">") && (mode_.in_angles || (in_.peek(1).is(">") && in_.peek(2).is(">")));
    if (in_.at(".*") || in_.at("->*")) unsupported(in_.peek().span, msg("syntax-member-pointers"));
    const BinaryOperator* found = binary_operator(symbol.text);
    if (found == nullptr || found->precedence < lowest || (closes_angles && symbol.text != ">="))
      break;
    if (operators == kMaxOperators)
      exceed(in_.peek().span, msg("syntax-operator-chain"), kMaxOperators);
    if (left->height > kMaxOperators && left->type->is_class()) left = set_aside(left, ahead);
    in_.position += symbol.words;
    Expr* right = binary_expression(found->precedence + 1);
    left = check_.operators.binary(found->op, left, right, in_.since(start));
  }
  return ahead != nullptr ? check_.operators.comma(ahead, left) : left;
}

// `(` type-id `)`, or null if the parentheses hold anything else.
const Type* Parser::parenthesized_type() {
  if (!in_.at("(")) return nullptr;
  const Scoped brackets_shield(mode_.in_angles, false);
  in_.next();
  if (!at_type_id(false)) {
    --in_.position;
    return nullptr;
  }
  const Type* type = type_id();
  in_.expect(")");
  return type;
}

// cast-expression: `(` type-id `)` (cast-expression | braced-list) | unary-expression
Expr* Parser::cast_expression() {
  const auto nesting = nest();
  const uint32_t start = in_.position;
  if (in_.at("(")) {
    if (Expr* fold = fold_expression()) return fold;
  }
  const Type* type = parenthesized_type();
  if (type == nullptr) return unary_expression();
  if (in_.at("{"))
    return postfix_operators(check_.initialization.list_initialize(type, braced_list(), true),
                             start);
  Expr* operand = cast_expression();
  return check_.casts.cast(Cast::CStyle, type, operand, in_.since(start));
}

// unary-expression: prefix-operator cast-expression | size-expression | new-expression
//                 | `delete` `[]`? cast-expression | postfix-expression
Expr* Parser::unary_expression() {
  const uint32_t start = in_.position;
  if (in_.at("::") && (in_.peek(1).is("new") || in_.peek(1).is("delete"))) in_.next();
  const Word& word = in_.peek();
  if (word.is("sizeof") || word.is("alignof")) return size_expression();
  if (word.is("new")) return new_expression();
  const std::optional<Operator> op = prefix_operator(word);
  const bool steps = word.is("++") || word.is("--");
  if (!op && !steps && !word.is("*") && !word.is("&") && !word.is("delete"))
    return postfix_expression();
  in_.next();
  const bool is_array = word.is("delete") && in_.accept("[");
  if (is_array) in_.expect("]");
  if (word.is("&")) refuse_member_pointer();
  Expr* operand = cast_expression();
  const Span span = in_.since(start);
  if (op) return check_.operators.unary(*op, operand, span);
  if (steps)
    return check_.operators.increment(word.is("++") ? Operator::Add : Operator::Subtract, false,
                                      operand, span);
  if (word.is("delete")) return check_.allocation.delete_object(operand, is_array, span);
  return word.is("*") ? check_.operators.indirection(operand, span)
                      : check_.operators.take_address(operand, span);
}

// With the cursor just past a `&`.
void Parser::refuse_member_pointer() {
  if (!in_.peek().is_name() || !(in_.peek(1).is("::") || in_.peek(1).is("<"))) return;
  const Name& name = peek_name();
  const Word& next = in_.word(peeked_.end);
  if (name.qualifier == nullptr || name.symbol == nullptr || next.opens() || next.is(".") ||
      next.is("->"))
    return;
  if (name.symbol->field != nullptr ||
      std::ranges::any_of(name.symbol->functions, &Function::has_self)) {
    unsupported(name.span, msg("syntax-member-pointers"));
  }
}

// size-expression: (`sizeof` | `alignof`) (`(` type-id `)` | unary-expression) | `sizeof` pack-size
Expr* Parser::size_expression() {
  const auto nesting = nest();
  const uint32_t start = in_.position;
  const bool wants_size = in_.next().is("sizeof");
  if (in_.at("...")) return pack_size();
  const Type* type = parenthesized_type();
  if (type == nullptr) {
    const Scoped unevaluated(check_.context.unevaluated, true);
    type = unary_expression()->type;
  }
  type = type->referent();
  const Span span = in_.since(start);
  if (wants_size) return check_.tree.with_span(check_.tree.size_of(type, span), span);
  check_.types.require_complete(type, span);
  return check_.tree.constant(check_.tree.size_type(), type->alignment(), span);
}

// new-expression: `new` arguments? specifiers pointer-operator* (`[` expression `]` suffix*)?
//                 (arguments | braced-list)?
Expr* Parser::new_expression() {
  const uint32_t start = in_.position;
  in_.expect("new");
  Exprs placement;
  const Type* type = parenthesized_type();
  if (type == nullptr) {
    if (in_.at("(")) placement = arguments();
    type = specifiers().type;
    if (type == nullptr) in_.unexpected(msg("syntax-wanted-type"));
    if (type->holds_auto()) unsupported(in_.since(start), msg("syntax-new-auto"));
    type = pointer_operators(type);
  }
  Expr* count = nullptr;
  if (in_.accept("[")) {
    const Scoped brackets_shield(mode_.in_angles, false);
    count = expression();
    in_.expect("]");
    const Scoped constant_bounds(mode_.body, nullptr);
    Declarator rows;
    if (in_.at("[")) type = array_suffix(rows, type);
  } else if (type->is_array()) {
    count = check_.tree.constant(check_.tree.size_type(), type->count, in_.since(start));
    type = type->element;
  }
  const bool braced = in_.at("{");
  Expr* given = braced ? braced_list() : nullptr;
  if (!braced && in_.at("("))
    given = check_.tree.node(ExprKind::List, builtin(TypeKind::Unresolved), in_.peek().span,
                             arguments());
  return check_.allocation.new_object(type, count, std::move(placement), given, braced,
                                      in_.since(start));
}

// postfix-expression: primary-expression (`[` expression `]` | call | launch | member | `++` |
// `--`)*
Expr* Parser::postfix_expression() {
  const uint32_t start = in_.position;
  return postfix_operators(primary_expression(), start);
}

Expr* Parser::postfix_operators(Expr* result, uint32_t start) {
  while (true) {
    if (in_.at("(")) {
      Exprs given = arguments();
      result = check_.calls.call(result, std::move(given), in_.since(start));
    } else if (in_.at("<<<")) {
      result = launch_suffix(result, start);
    } else if (in_.at(".") || in_.at("->")) {
      result = member_suffix(result, start);
    } else if (in_.accept("[")) {
      const Scoped brackets_shield(mode_.in_angles, false);
      Expr* index = in_.at("{") ? braced_list() : expression();
      in_.expect("]");
      result = check_.operators.subscript(result, index, in_.since(start));
    } else if (in_.at("++") || in_.at("--")) {
      const Operator op = in_.next().is("++") ? Operator::Add : Operator::Subtract;
      result = check_.operators.increment(op, true, result, in_.since(start));
    } else {
      break;
    }
  }
  return only_function(result);
}

// A name that can mean only one function is that function.
Expr* Parser::only_function(Expr* expr) {
  if (!expr->is(ExprKind::Overloads)) return expr;
  Function* function = check_.overloads.function_of_type(*expr->overloads, nullptr, expr->span);
  if (function != nullptr && function->space == ExecutionSpace::Kernel &&
      (in_.at("<<") || in_.at("<"))) {
    reject(in_.peek().span, msg("syntax-launch-brackets", {{"kernel", function->name}}));
  }
  const auto is_generic = [](const Function* each) { return each->generic != nullptr; };
  const bool open = !expr->overloads->has_arguments &&
                    std::ranges::any_of(expr->overloads->functions, is_generic);
  return function == nullptr || open || (function->has_self() && in_.at(")"))
             ? expr
             : check_.calls.function_value(function, expr->span);
}

// member: (`.` | `->`) qualified-name
Expr* Parser::member_suffix(Expr* object, uint32_t start) {
  if (in_.next().is("->")) object = check_.operators.arrow(object, in_.since(start));
  if (in_.at("~")) {  // a destructor, called by name
    qualified_name();
    in_.expect("(");
    in_.expect(")");
    check_.types.complete(object->type, object->span);
    Expr* cleanup = check_.initialization.destroy_pointee(check_.tree.materialize(object));
    return cleanup != nullptr
               ? cleanup
               : check_.casts.cast(Cast::Static, builtin(TypeKind::Void), object, in_.since(start));
  }
  const Word& word = in_.peek(in_.at("template") ? 1 : 0);
  if (word.kind != TokenKind::Identifier) in_.unexpected(msg("syntax-wanted-member-name"));
  const Type* type = object->type;
  if (!type->is_class()) check_.names.find_member(object, word.text, word.span);
  check_.types.complete(type, object->span);
  const Name name = qualified_name(type->record->scope);
  Symbol* symbol =
      name.symbol != nullptr ? name.symbol : check_.names.find_member(object, name.text, name.span);
  return with_arguments(check_.references.member(object, symbol, in_.since(start)), name);
}

// launch: `<<<` assignment-expression, ... `>>>` arguments
Expr* Parser::launch_suffix(Expr* callee, uint32_t start) {
  in_.expect("<<<");
  Exprs settings;
  const auto at_close = [&] { return in_.at(">") && in_.peek(1).is(">") && in_.peek(2).is(">"); };
  uint32_t close = in_.position;
  while (!in_.word(close).closes() && !in_.word(close).is(";") &&
         !(in_.word(close).is(">") && in_.word(close + 1).is(">") && in_.word(close + 2).is(">"))) {
    close = in_.after(close);
  }
  if (!in_.word(close).is(">"))
    reject(in_.word(in_.position - 1).span, msg("syntax-launch-unclosed"));
  for (bool more = !at_close(); more; more = in_.accept(","))
    settings.push_back(initializer_clause());
  if (!at_close()) in_.unexpected(text::code(">>>"));
  in_.position += 3;
  if (!in_.at("(")) reject(in_.since(start), msg("syntax-launch-arguments"));
  const Exprs given = arguments();
  return check_.launches.launch(callee, settings, given, in_.since(start));
}

// initializer-clause: assignment-expression | braced-list
Expr* Parser::initializer_clause() { return in_.at("{") ? braced_list() : assignment_expression(); }

// designated-clause: (`.` identifier `=`? | identifier `:` | `[` constant `]` `=`)
// initializer-clause Null at any other item. `index` is its place in the list.
Expr* Parser::designated_clause(size_t index) {
  if (in_.at("[") && in_.word(in_.after(in_.position)).is("=")) {
    const Span span = in_.next().span;
    if (check_.constants.evaluate_integer(conditional_expression(), ConstantUse::ArrayDesignator) !=
        index) {
      unsupported(span, msg("syntax-designators-unordered"));
    }
    in_.expect("]");
    in_.expect("=");
    return initializer_clause();
  }
  const bool is_label = in_.peek().is_name() && in_.peek(1).is(":");
  if (!is_label && !in_.accept(".")) return nullptr;
  const Word& name = in_.expect_name(text::Id("syntax-wanted-member-name"));
  if (!in_.at("{")) in_.expect(is_label ? ":" : "=");
  Expr* made = check_.tree.node(ExprKind::Designator, builtin(TypeKind::Unresolved), name.span,
                                initializer_clause());
  made->text = name.text;
  return made;
}

// braced-list: `{` (designated-clause | initializer-clause), ... `,`? `}`
Expr* Parser::braced_list() {
  const auto nesting = nest();
  const uint32_t start = in_.position;
  const Scoped brackets_shield(mode_.in_angles, false);

  Exprs items;
  in_.expect("{");
  while (!in_.at("}")) {
    if (Expr* designated = designated_clause(items.size())) {
      items.push_back(designated);
    } else {
      list_item(false, [&] { items.push_back(initializer_clause()); });
    }
    if (!in_.accept(",")) break;
  }
  in_.expect("}");
  return check_.tree.node(ExprKind::List, builtin(TypeKind::Unresolved), in_.since(start),
                          std::move(items));
}

// arguments: `(` initializer-clause, ... `)`
Exprs Parser::arguments() {
  const Scoped brackets_shield(mode_.in_angles, false);
  Exprs items;
  in_.expect("(");
  for (bool more = !in_.at(")"); more; more = in_.accept(",")) {
    list_item(false, [&] { items.push_back(initializer_clause()); });
  }
  in_.expect(")");
  return items;
}

}  // namespace warpwalk::lang::cxx
