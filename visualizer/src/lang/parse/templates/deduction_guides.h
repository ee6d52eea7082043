// `std::vector v{1, 2}`: a class template's arguments, deduced from those of its constructor.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class DeductionGuides : ParserPart {
 public:
  explicit DeductionGuides(Parser& parser);

  const Type* deduce_class(const Name& name);

 private:
  const Type* deduce_from_constructors(Template* generic, Expr* list, const Exprs& given,
                                       const Name& name);
  std::optional<Declarator> implicit_guide(Template* generic, uint32_t open, bool& exact);
  const Type* apply_guide(Template* generic, const Declarator& constructor, bool exact,
                          std::span<Expr* const> given, Span span);

  DeclaratorParser& declarators_;
  ArgumentBinder& binder_;
  TemplateInstantiator& instantiator_;
  ExpressionParser& expressions_;
  InitializerParser& initializers_;
};

}  // namespace warpwalk::lang::cxx
