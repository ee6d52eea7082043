// Reads template arguments. In a pattern, a value that depends on a parameter is skipped.
#include "lang/parse/templates/template_arguments.h"

#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

TemplateArgumentParser::TemplateArgumentParser(Parser& parser)
    : ParserPart(parser),
      names_(parser.names),
      lookahead_(parser.lookahead),
      types_(parser.types),
      packs_(parser.packs),
      expressions_(parser.expressions) {}

// template-arguments: `<` template-argument, ... `>`
TemplateArguments TemplateArgumentParser::template_arguments() {
  const Scoped in_angles(tokens_.greater_is_operator, false);
  TemplateArguments arguments;
  tokens_.expect("<");
  for (bool more = !tokens_.at(">"); more; more = tokens_.accept(",")) {
    const bool expanded = packs_.list_item(true, [&] { arguments.push_back(template_argument()); });
    if (!expanded && arguments.back().type != nullptr && arguments.back().dependent() &&
        tokens_.accept("...")) {
      const Type*& type = arguments.back().type;
      type = type->derive({.kind = TypeKind::Expansion, .element = type});
    }
  }
  tokens_.expect(">");
  return arguments;
}

// template-argument: type-id | template-name | constant
TemplateArgument TemplateArgumentParser::template_argument() {
  using Kind = TemplateArgument::Kind;
  if (lookahead_.at_type_id(true)) {
    const bool bare =
        (tokens_.peek().is_name() || tokens_.at("::")) && names_.peek_name().type == nullptr;
    if (!bare) return TemplateArgument::of(types_.type_id());
    const Symbol* symbol = names_.qualified_name().symbol;
    return {.kind = Kind::Template, .type = symbol->type, .generic = symbol->generic};
  }
  if (enclosing_.pattern != nullptr) {
    const ItemExtent extent = lookahead_.item_extent(true);
    const uint32_t end = extent.ellipsis != 0 ? extent.ellipsis : extent.end;
    if (lookahead_.is_dependent(tokens_.position, end)) {
      const Type* type = end == tokens_.position + 1 ? names_.peek_name().symbol->type : nullptr;
      tokens_.position = end;
      return {.kind = Kind::Value, .type = type != nullptr ? type : builtin(TypeKind::Opaque)};
    }
  }
  return value_argument(expressions_.conditional_expression());
}

TemplateArgument TemplateArgumentParser::value_argument(Expr* expr) {
  TemplateArgument argument{.kind = TemplateArgument::Kind::Value};
  Expr* value = check_.conversions.to_scalar(expr);
  argument.type = value->type;
  if (value->is(ExprKind::FunctionAddress)) {
    argument.function = value->function;
  } else if (value->type->is_pointer()) {
    unsupported(expr->span, msg("template-pointer-argument"));
  } else if (!value->type->is(TypeKind::Null)) {
    argument.value = check_.constants.evaluate_integer(value, ConstantUse::TemplateArgument);
  }
  return argument;
}

}  // namespace warpwalk::lang::cxx
