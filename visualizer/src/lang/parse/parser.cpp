// The entry point, and the checker's way back into the parser.
#include "lang/parse/parser.h"

#include <utility>

#include "lang/parse/parse.h"

namespace warpwalk::lang::cxx {

void parse(const std::vector<Token>& tokens, const Sources& sources, Unit& unit,
           std::vector<Diagnostic>& remarks) {
  Parser parser(tokens, sources, unit, remarks);
  try {
    parser.namespaces.translation_unit();
  } catch (Rejection& rejection) {
    rejection.diagnostic = parser.skipped.explain(rejection.diagnostic);
    throw;
  }
}

Parser::Parser(const std::vector<Token>& all_tokens, const Sources& sources, Unit& unit,
               std::vector<Diagnostic>& remarks)
    : tokens(all_tokens), checker(unit, sources, *this, remarks), skipped(unit, remarks) {}

void Parser::instantiate(Class* record, Span use) { instantiator.instantiate_class(record, use); }

Function* Parser::specialize(Function* generic, TemplateArguments arguments, Span use) {
  return instantiator.specialize_function(generic, std::move(arguments), use);
}

void Parser::define(Function* function) { functions.define(function); }

Expr* Parser::deferred_initializer(const Deferred& source, const Type* type) {
  return initializers.deferred_initializer(source, type);
}

}  // namespace warpwalk::lang::cxx
