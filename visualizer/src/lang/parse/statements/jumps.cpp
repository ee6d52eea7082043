// Reads labels and jumps. FunctionScope keeps both ends of each, and checks what lies between them.
#include "lang/parse/statements/jumps.h"

#include "lang/parse/parser.h"
#include "lang/parse/statements/function_scope.h"

namespace warpwalk::lang::cxx {

JumpParser::JumpParser(Parser& parser)
    : ParserPart(parser), expressions_(parser.expressions), initializers_(parser.initializers) {}

// labels: (identifier `:` | case-label)*
void JumpParser::labels(Stmts& out) {
  while (true) {
    if (tokens_.at("case") || tokens_.at("default")) {
      case_label(out);
    } else if (tokens_.peek(1).is(":") && tokens_.peek().is_name()) {
      const Word& name = tokens_.next();
      tokens_.next();
      out.push_back(enclosing_.body->add_label(name.text, name.span));
    } else {
      return;
    }
  }
}

// case-label: (`case` constant (`...` constant)? | `default`) `:`
// A range, which is a GNU extension, is a label for each of its values.
void JumpParser::case_label(Stmts& out) {
  constexpr uint64_t kLongestRange = 256;
  const Word& word = tokens_.next();
  const Stmt* owner = enclosing_.body->reachable_switch();
  if (owner == nullptr) reject(word.span, msg("syntax-outside-switch", {{"keyword", word.text}}));
  const auto add = [&](Expr* key) { out.push_back(enclosing_.body->add_case(key, word.span)); };
  if (word.is("default")) {
    add(nullptr);
    return tokens_.expect(":");
  }
  const uint32_t start = tokens_.position;
  const Type* type = owner->expr->type;
  const auto bound = [&] {
    return check_.constants.evaluate_integer(
        check_.conversions.convert(expressions_.conditional_expression(), type),
        ConstantUse::CaseValue);
  };
  const uint64_t first = bound();
  const uint64_t further = tokens_.accept("...") ? bound() - first : 0;
  const Span span = tokens_.since(start);
  if (further >= kLongestRange) unsupported(span, msg("syntax-case-range"));
  for (uint64_t i = 0; i <= further; ++i) add(check_.tree.constant(type, first + i, span));
  tokens_.expect(":");
}

// jump-statement: (`break` | `continue` | `goto` identifier) `;`
Stmt* JumpParser::jump_statement() {
  const Word& word = tokens_.next();
  FunctionScope& body = *enclosing_.body;
  Stmt* made = nullptr;
  if (word.is("goto")) {
    made = body.add_goto(tokens_.expect_name(text::Id("syntax-wanted-label")).text, word.span);
  } else if (word.is("break") ? body.can_break() : body.can_continue()) {
    made =
        check_.tree.statement(word.is("break") ? StmtKind::Break : StmtKind::Continue, word.span);
  } else {
    reject(word.span, msg("syntax-outside-loop", {{"keyword", word.text}}));
  }
  tokens_.expect(";");
  return made;
}

// return-statement: `return` (expression | braced-list)? `;`
Stmt* JumpParser::return_statement() {
  const uint32_t start = tokens_.position;
  tokens_.expect("return");
  Expr* value = nullptr;
  if (!tokens_.at(";"))
    value = tokens_.at("{") ? initializers_.braced_list() : expressions_.expression();
  Stmt* made = check_.tree.statement(StmtKind::Return, tokens_.since(start));
  tokens_.expect(";");
  const Function* function = check_.context.function;
  enclosing_.body->add_return(made, value);
  const Type* result = function->result();
  if (result->is_void()) {
    if (value != nullptr && !value->type->is_void()) {
      reject(made->span,
             msg(function->space == ExecutionSpace::Kernel ? "function-kernel-returns-value"
                                                           : "function-void-returns-value",
                 {{"name", function->name}}));
    }
    made->expr = value;
    return made;
  }
  if (value == nullptr && function->name == "main") {
    check_.warnings.tolerate(made->span, msg("function-main-returns-nothing"));
    value = check_.tree.constant(result, 0, made->span);
  }
  if (value == nullptr)
    reject(made->span, msg("function-returns-nothing",
                           {{"name", function->name}, {"type", result->spelling()}}));
  Variable* local = value->is(ExprKind::Variable) ? value->variable : nullptr;
  if (local != nullptr && local->storage == Storage::Local && local->type->is_class() &&
      !result->is_reference()) {
    value = check_.tree.moved(value);
    const Class* record = local->type->record;
    if (record == result->record && !local->is_parameter &&
        (!record->trivial_copy || record->destructor != nullptr))
      made->variable = local;
  }
  made->expr = check_.initialization.initialize(result, value);
  return made;
}

}  // namespace warpwalk::lang::cxx
