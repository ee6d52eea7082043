// The smallest expressions: names, keywords, casts and parentheses.
#pragma once

#include "lang/check/casts.h"
#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class PrimaryParser : ParserPart {
 public:
  explicit PrimaryParser(Parser& parser);

  Expr* primary_expression();
  static Expr* with_arguments(Expr* expr, const Name& name);

 private:
  Expr* keyword_expression();
  Expr* named_cast(Cast kind);
  Expr* functional_cast();
  Expr* id_expression();

  NameParser& names_;
  UndeclaredNames& undeclared_;
  Lookahead& lookahead_;
  TypeParser& types_;
  TemplateInstantiator& instantiator_;
  ConstraintParser& constraints_;
  StatementParser& statements_;
  ExpressionParser& expressions_;
  LiteralParser& literals_;
  InitializerParser& initializers_;
  TraitParser& traits_;
  LambdaParser& lambdas_;
};

}  // namespace warpwalk::lang::cxx
