// Blocks, branches and the simple statements. Loops, jumps and `try` have parsers of their own.
#include "lang/parse/statements/statements.h"

#include "lang/model/limits.h"
#include "lang/parse/parser.h"
#include "lang/parse/statements/function_scope.h"

namespace warpwalk::lang::cxx {

StatementParser::StatementParser(Parser& parser)
    : ParserPart(parser),
      lookahead_(parser.lookahead),
      declarations_(parser.declarations),
      attributes_(parser.attributes),
      types_(parser.types),
      declarators_(parser.declarators),
      variables_(parser.variables),
      loops_(parser.loops),
      jumps_(parser.jumps),
      exceptions_(parser.exceptions),
      expressions_(parser.expressions) {}

// statement: labels (compound | if | switch | while | do | for | jump | try-block | asm
//                    | declaration | expression? `;`)
void StatementParser::statement(Stmts& out) {
  const auto nesting = tokens_.nest();
  const auto no_hoisting = enclosing_.body->hoist_into(nullptr);
  jumps_.labels(out);
  if (tokens_.at("[") ||
      (tokens_.at("__attribute__") && tokens_.word(tokens_.after(tokens_.position + 1)).is(";")))
    attributes_.attributes();
  const Word& word = tokens_.peek();
  if (tokens_.accept(";") || tokens_.at("}")) return;
  if (word.is("{")) return out.push_back(compound_statement());
  if (word.is("if")) return out.push_back(block([&](Stmts& inner) { if_statement(inner); }));
  if (word.is("for"))
    return out.push_back(block([&](Stmts& inner) { loops_.for_statement(inner); }));
  if (word.is("switch"))
    return out.push_back(block([&](Stmts& inner) { switch_statement(inner); }));
  if (word.is("while")) return out.push_back(loops_.while_statement());
  if (word.is("do")) return out.push_back(loops_.do_statement());
  if (word.is("return")) return out.push_back(jumps_.return_statement());
  if (word.is("break") || word.is("continue") || word.is("goto"))
    return out.push_back(jumps_.jump_statement());
  if (word.is("else")) {
    reject(word.span, msg("syntax-else-without-if"));
  }
  if (word.is("try")) return exceptions_.try_block(out);
  if (word.is("asm") || word.is("__asm__") || word.is("__asm")) return asm_statement();
  const auto hoisting = enclosing_.body->hoist_into(&out);
  lookahead_.at_declaration_statement() ? declarations_.declaration(&out)
                                        : expression_statement(out);
}

Stmt* StatementParser::block(const std::function<void(Stmts&)>& fill) {
  const uint32_t start = tokens_.position;
  const auto inside = symbols_.enter(Scope::Kind::Block);
  const FunctionScope::Locals outside = enclosing_.body->locals();
  Stmt* made = check_.tree.statement(StmtKind::Block, {});
  fill(made->children);
  made->span = tokens_.since(start);
  enclosing_.body->unwind(outside);
  return made;
}

// braced-statements: `{` statement* `}`, in a scope that the caller has opened
void StatementParser::braced_statements(Stmts& out) {
  const Span open = tokens_.peek().span;
  tokens_.expect("{");
  while (!tokens_.accept("}")) {
    if (tokens_.at_end()) reject(open, msg("syntax-block-never-closed"));
    statement(out);
  }
}

// compound-statement: braced-statements
Stmt* StatementParser::compound_statement() {
  return block([&](Stmts& out) { braced_statements(out); });
}

// substatement: statement, in a scope of its own
Stmt* StatementParser::substatement() {
  if (tokens_.at("{")) return compound_statement();
  if (tokens_.at("}")) tokens_.unexpected(msg("syntax-wanted-statement"));
  return block([&](Stmts& out) { statement(out); });
}

// statement-expression: `(` compound-statement `)`, a GNU extension that macros use
Expr* StatementParser::statement_expression() {
  const uint32_t start = tokens_.position;
  const Span open = tokens_.next().span;
  if (enclosing_.body == nullptr) reject(open, msg("syntax-statements-outside"));
  const Scoped in_brackets(tokens_.greater_is_operator, true);
  const auto inside = enclosing_.body->enter_expression();
  Expr* value = nullptr;
  Stmt* statements = block([&](Stmts& out) {
    braced_statements(out);
    if (out.empty() || out.back()->kind != StmtKind::Expression) return;
    Expr* last = out.back()->expr;
    value = last->type->is_void() ? last
                                  : check_.initialization.initialize(last->type->decayed(), last);
    out.pop_back();
  });
  tokens_.expect(")");
  if (value == nullptr)
    value = check_.initialization.value_initialize(builtin(TypeKind::Void), open);
  Expr* made = check_.tree.node(ExprKind::Statements, value->type, tokens_.since(start), value);
  made->statements = statements;
  return made;
}

// expression-statement: expression `;`
void StatementParser::expression_statement(Stmts& out) {
  const uint32_t start = tokens_.position;
  Expr* expr = expressions_.expression();
  if (tokens_.peek().is_name() && tokens_.position == start + 1 &&
      (tokens_.peek(1).is(";") || tokens_.peek(1).is("="))) {
    reject(expr->span, msg("declare-not-a-type", {{"name", tokens_.word(start).text}}));
  }
  out.push_back(
      check_.tree.statement(StmtKind::Expression, tokens_.since(start), check_.tree.discard(expr)));
  tokens_.expect(";");
}

// asm-statement: `asm` `volatile`? `(` string ... `)` `;`
// With no instructions, it only keeps an optimiser from moving code, and we have no optimiser.
void StatementParser::asm_statement() {
  const Span span = tokens_.next().span;
  tokens_.accept("volatile");
  if (!tokens_.at("(") || !tokens_.peek(1).is("\"\"") || tokens_.peek(2).kind == TokenKind::String)
    unsupported(span, msg("syntax-assembly"));
  tokens_.skip_group();
  tokens_.expect(";");
}

// init-statement: declaration | expression? `;`
void StatementParser::init_statement(Stmts& out) {
  if (!tokens_.accept(";"))
    lookahead_.at_declaration() ? declarations_.declaration(&out) : expression_statement(out);
}

// condition: expression | specifiers declarator initializer
Expr* StatementParser::condition(Stmts& out) {
  if (!lookahead_.at_declaration()) return expressions_.expression();
  const Specifiers base = types_.type_specifiers();
  const Declarator named = declarators_.declarator(base.type, Naming::Required);
  if (named.type->is_function() || (!tokens_.at("=") && !tokens_.at("{"))) tokens_.expect("=");
  return check_.tree.variable(variables_.init_declarator(base, named, &out), named.name.span);
}

// Whether the parentheses at the cursor hold a `;` of their own.
bool StatementParser::header_has_semicolon() const {
  for (uint32_t at = tokens_.position + 1; !tokens_.word(at).closes(); at = tokens_.after(at)) {
    if (tokens_.word(at).is(";")) return true;
  }
  return false;
}

// `(` init-statement?
void StatementParser::open_header(Stmts& out) {
  // Without its `)`, a header would swallow the statement that follows.
  const Word& closer = tokens_.word(tokens_.peek().closer);
  const bool has_init = closer.is(")") && header_has_semicolon();
  tokens_.expect("(");
  if (has_init) init_statement(out);
}

// if-statement: `if` `constexpr`? `(` init-statement? condition `)` statement (`else` statement)?
void StatementParser::if_statement(Stmts& out) {
  const uint32_t start = tokens_.position;
  tokens_.expect("if");
  const bool at_compile_time = tokens_.accept("constexpr");
  open_header(out);
  Expr* test = check_.conversions.condition(condition(out));
  tokens_.expect(")");
  Stmt* made = check_.tree.statement(StmtKind::If, tokens_.since(start), test);
  if (!at_compile_time) {
    made->body = substatement();
    else_branches(made);
    return out.push_back(made);
  }
  const auto branch = [&](bool taken) {
    taken ? out.push_back(substatement()) : tokens_.skip_statement();
  };
  const bool holds = check_.constants.evaluate_integer(test, ConstantUse::ConstexprIf) != 0;
  branch(holds);
  if (tokens_.accept("else")) branch(!holds);
}

// Whether the cursor is on an `if` that declares nothing, and so needs no scope of its own.
bool StatementParser::at_plain_if() {
  if (!tokens_.at("if") || !tokens_.peek(1).is("(")) return false;
  const Scoped resume(tokens_.position, tokens_.position + 1);
  if (header_has_semicolon()) return false;
  tokens_.next();
  return !lookahead_.at_declaration();
}

// else-branches: (`else` `if` `(` expression `)` statement)* (`else` statement)?
// They are read in a loop, so that a long chain takes no more stack than a short one.
void StatementParser::else_branches(Stmt* first) {
  Stmt* last = first;
  for (int branches = 1; tokens_.accept("else"); ++branches) {
    if (!at_plain_if()) {
      last->otherwise = substatement();
      return;
    }
    const uint32_t start = tokens_.position;
    const Span span = tokens_.next().span;
    if (branches == kMaxBranches) exceed(span, msg("syntax-if-chain"), kMaxBranches);
    tokens_.expect("(");
    Expr* test = check_.conversions.condition(expressions_.expression());
    tokens_.expect(")");
    last = last->otherwise = check_.tree.statement(StmtKind::If, tokens_.since(start), test);
    last->body = substatement();
  }
}

// switch-statement: `switch` `(` init-statement? condition `)` statement
void StatementParser::switch_statement(Stmts& out) {
  const uint32_t start = tokens_.position;
  tokens_.expect("switch");
  open_header(out);
  Expr* key = check_.conversions.promote(check_.conversions.to_scalar(condition(out)));
  if (!key->type->is_integer() && !key->type->is(TypeKind::Enum)) {
    reject(key->span, msg("syntax-switch-type", {{"type", key->type->spelling()}}));
  }
  tokens_.expect(")");
  Stmt* made = check_.tree.statement(StmtKind::Switch, tokens_.since(start), key);
  const auto inside = enclosing_.body->enter_switch(made);
  made->body = substatement();
  out.push_back(made);
}

}  // namespace warpwalk::lang::cxx
