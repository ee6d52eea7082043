// What every part of the parser works with, and the names of the other parts.
#pragma once

#include <cstdint>

#include "lang/check/context.h"
#include "lang/parse/cursor.h"
#include "lang/parse/symbol_table.h"
#include "lang/parse/syntax.h"

namespace warpwalk::lang::cxx {

struct Parser;
class ArgumentBinder;
class AttributeParser;
class ClassBuilder;
class ClassParser;
class ConstraintParser;
class DeclarationParser;
class DeclaratorParser;
class DeductionGuides;
class EnumParser;
class ExceptionParser;
class ExpressionParser;
class FunctionBuilder;
class FunctionParser;
class FunctionScope;
class InitializerParser;
class JumpParser;
class LambdaParser;
class Lookahead;
class LiteralParser;
class LoopParser;
class NameParser;
class NamespaceParser;
class PackExpander;
class PostfixParser;
class PrimaryParser;
class SkippedCode;
class StatementParser;
class TemplateArgumentParser;
class TemplateBuilder;
class TemplateInstantiator;
class TemplateParser;
class TraitParser;
class TypeParser;
class UndeclaredNames;
class VariableBuilder;
class VariableParser;

// What surrounds the code at the cursor. None of it reaches into a class, or into other source that
// this code leads to.
struct Enclosing {
  FunctionScope* body = nullptr;  // where statements and locals may go
  Template* pattern = nullptr;    // whose parameters are in scope, and have no arguments yet
  bool tentative = false;         // this is read only for its types, and will be read again
};

class ParserPart {
 protected:
  // All that a jump to other source changes. It is put back at the end of the block.
  struct SavedState {
    Scoped<uint32_t> position;
    Scoped<bool> greater_is_operator;
    Scoped<Context> context;
    Scoped<Enclosing> enclosing;
    Scoped<int> depth;
  };

  explicit ParserPart(Parser& parser);

  // Goes back to source that was skipped, such as a template or the body of `function`.
  [[nodiscard]] SavedState reenter(const Deferred& source, Function* function = nullptr);

  // For the build plan, which must ask nvcc for it.
  void note_cxx20(Span span);

  [[nodiscard]] Scope*& scope() const { return scope_; }
  [[nodiscard]] const Type* builtin(TypeKind kind) const { return unit_.type(kind); }

  Unit& unit_;
  const Sources& sources_;
  Cursor& tokens_;
  Checker& check_;
  SymbolTable& symbols_;
  Enclosing& enclosing_;

 private:
  Scope*& scope_;  // the checker's
};

}  // namespace warpwalk::lang::cxx
