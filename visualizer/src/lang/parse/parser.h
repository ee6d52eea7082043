// A recursive-descent parser that checks as it goes, since C++ cannot be parsed without knowing
// what its names mean. Templates and the prelude's function bodies are only skipped at first, and
// are parsed when something uses them.
//
// A part named ...Parser has a function for each of its grammar rules, and one named ...Builder
// turns what was read into entities, and reads no tokens itself.
#pragma once

#include <vector>

#include "lang/check/checker.h"
#include "lang/parse/declarations/attributes.h"
#include "lang/parse/declarations/class_builder.h"
#include "lang/parse/declarations/classes.h"
#include "lang/parse/declarations/declarations.h"
#include "lang/parse/declarations/declarators.h"
#include "lang/parse/declarations/enums.h"
#include "lang/parse/declarations/function_builder.h"
#include "lang/parse/declarations/functions.h"
#include "lang/parse/declarations/namespaces.h"
#include "lang/parse/declarations/types.h"
#include "lang/parse/declarations/variable_builder.h"
#include "lang/parse/declarations/variables.h"
#include "lang/parse/expressions/expressions.h"
#include "lang/parse/expressions/initializers.h"
#include "lang/parse/expressions/lambdas.h"
#include "lang/parse/expressions/literals.h"
#include "lang/parse/expressions/postfix.h"
#include "lang/parse/expressions/primaries.h"
#include "lang/parse/expressions/traits.h"
#include "lang/parse/lookahead.h"
#include "lang/parse/names.h"
#include "lang/parse/skipped_code.h"
#include "lang/parse/statements/exceptions.h"
#include "lang/parse/statements/jumps.h"
#include "lang/parse/statements/loops.h"
#include "lang/parse/statements/statements.h"
#include "lang/parse/templates/argument_binder.h"
#include "lang/parse/templates/constraints.h"
#include "lang/parse/templates/deduction_guides.h"
#include "lang/parse/templates/instantiator.h"
#include "lang/parse/templates/packs.h"
#include "lang/parse/templates/template_arguments.h"
#include "lang/parse/templates/template_builder.h"
#include "lang/parse/templates/templates.h"
#include "lang/parse/undeclared_names.h"

namespace warpwalk::lang::cxx {

// Only wires the parts together, and passes on the checker's requests. The grammar's rules refer to
// one another in circles, so each part takes references to those that it needs as it is
// constructed, and uses none of them until later.
struct Parser final : Instantiator {
  Parser(const std::vector<Token>& all_tokens, const Sources& sources, Unit& unit,
         std::vector<Diagnostic>& remarks);
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;
  ~Parser() override = default;

  void instantiate(Class* record, Span use) override;
  Function* specialize(Function* generic, TemplateArguments arguments, Span use) override;
  void define(Function* function) override;
  Expr* deferred_initializer(const Deferred& source, const Type* type) override;

  // What the parts build on.
  Cursor tokens;
  Checker checker;
  SkippedCode skipped;
  SymbolTable symbols{checker};
  Enclosing enclosing;

  // Names.
  NameParser names{*this};
  UndeclaredNames undeclared{*this};
  Lookahead lookahead{*this};

  // Declarations.
  NamespaceParser namespaces{*this};
  DeclarationParser declarations{*this};
  AttributeParser attributes{*this};
  TypeParser types{*this};
  DeclaratorParser declarators{*this};
  VariableParser variables{*this};
  VariableBuilder variable_builder{*this};
  FunctionParser functions{*this};
  FunctionBuilder function_builder{*this};
  ClassParser classes{*this};
  ClassBuilder class_builder{*this};
  EnumParser enums{*this};

  // Templates.
  TemplateParser templates{*this};
  TemplateBuilder template_builder{*this};
  TemplateArgumentParser template_arguments{*this};
  ArgumentBinder binder{*this};
  TemplateInstantiator instantiator{*this};
  ConstraintParser constraints{*this};
  DeductionGuides guides{*this};
  PackExpander packs{*this};

  // Statements.
  StatementParser statements{*this};
  LoopParser loops{*this};
  JumpParser jumps{*this};
  ExceptionParser exceptions{*this};

  // Expressions.
  ExpressionParser expressions{*this};
  PostfixParser postfix{*this};
  PrimaryParser primaries{*this};
  LiteralParser literals{*this};
  InitializerParser initializers{*this};
  TraitParser traits{*this};
  LambdaParser lambdas{*this};
};

}  // namespace warpwalk::lang::cxx
