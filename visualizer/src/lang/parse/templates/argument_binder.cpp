// Completes template arguments. A default, or the type of a value, is read again each time, as it
// may use the arguments before it.
#include "lang/parse/templates/argument_binder.h"

#include <algorithm>

#include "lang/check/deduction.h"
#include "lang/model/arithmetic.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

ArgumentBinder::ArgumentBinder(Parser& parser)
    : ParserPart(parser),
      types_(parser.types),
      declarators_(parser.declarators),
      template_arguments_(parser.template_arguments) {}

// One argument for each parameter: packs gathered, defaults filled in.
TemplateArguments ArgumentBinder::match(const Template* generic, const TemplateArguments& written,
                                        Span use) {
  const Deduction given(generic->parameters, written);
  if (!given.consistent()) {
    if (sources_.in_library(generic->span) && written.size() > generic->parameters.size()) {
      unsupported(use, msg("template-extra-arguments",
                           {{"name", generic->name}, {"count", written.size()}}));
    }
    reject(use,
           msg("template-wrong-arguments",
               {{"name", generic->name}, {"arguments", spelling(written)}}),
           {generic->span, msg("declare-declared-here")});
  }
  TemplateArguments arguments = given.result();
  const auto is_type = [](const TemplateArgument& argument) {
    return argument.kind == TemplateArgument::Kind::Type;
  };
  if (!std::ranges::all_of(arguments, is_type)) bind(generic, arguments, use);
  return arguments;
}

// Makes the scope in which the template's parameters name these arguments.
Scope* ArgumentBinder::bind(const Template* generic, TemplateArguments& arguments, Span use) {
  Template* pattern =
      std::ranges::any_of(arguments, &TemplateArgument::dependent) ? enclosing_.pattern : nullptr;
  const auto resume =
      reenter({0, symbols_.new_scope(Scope::Kind::Template, generic->source.scope)});
  enclosing_.pattern = pattern;
  tokens_.greater_is_operator = false;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const TemplateParameter& parameter = generic->parameters[i];
    complete_argument(parameter, arguments[i], use);
    Symbol* symbol = argument_symbol(parameter.name, arguments[i], generic->span);
    symbol->of_types = parameter.pack && parameter.kind == TemplateArgument::Kind::Type;
    symbols_.bind(symbol);
    scope()->has_pack = scope()->has_pack || parameter.pack;
  }
  return scope();
}

const Type* ArgumentBinder::placeholder(size_t index) const {
  return builtin(TypeKind::Void)
      ->derive({.kind = TypeKind::Parameter, .count = static_cast<int64_t>(index)});
}

void ArgumentBinder::declare_placeholders(const Template* generic) {
  for (size_t i = 0; i < generic->parameters.size(); ++i) {
    const TemplateParameter& parameter = generic->parameters[i];
    symbols_.bind(argument_symbol(parameter.name, {.kind = parameter.kind, .type = placeholder(i)},
                                  generic->span));
  }
}

// Fills in a default, and gives a value the type of its parameter.
void ArgumentBinder::complete_argument(const TemplateParameter& parameter,
                                       TemplateArgument& argument, Span use) {
  if (argument.kind == TemplateArgument::Kind::Missing && parameter.pack)
    argument.kind = TemplateArgument::Kind::Pack;
  if (argument.kind == TemplateArgument::Kind::Pack) {
    TemplateParameter single = parameter;
    single.pack = false;
    for (TemplateArgument& element : argument.pack) complete_argument(single, element, use);
    return;
  }
  if (argument.kind == TemplateArgument::Kind::Missing) {
    if (parameter.default_argument == 0)
      reject(use, msg("template-argument-missing", {{"parameter", parameter.name}}));
    tokens_.position = parameter.default_argument;
    argument = template_arguments_.template_argument();
  }
  if (argument.kind != parameter.kind)
    reject(use, msg("template-argument-kind", {{"parameter", parameter.name}}));
  if (argument.kind != TemplateArgument::Kind::Value || argument.dependent()) return;
  tokens_.position = parameter.position;
  const Type* base = types_.specifiers().type;
  const Type* type = declarators_.declarator(base, Naming::Optional).type->decayed();
  if (argument.type == nullptr) argument.type = check_.tree.size_type();
  if (type->is(TypeKind::Auto) || type->dependent()) return;
  const bool fits = argument.function != nullptr
                        ? type == argument.type
                        : type->is_scalar() && (type->is(TypeKind::Bool) ||
                                                wrap(argument.value, type) == argument.value);
  if (!fits)
    reject(use, msg("template-argument-range",
                    {{"parameter", parameter.name}, {"type", type->spelling()}}));
  argument.type = type;
  argument.value = wrap(argument.value, type);
}

Symbol* ArgumentBinder::argument_symbol(std::string_view name, const TemplateArgument& argument,
                                        Span span) {
  auto* symbol = unit_.make<Symbol>(Symbol{.name = name,
                                           .span = span,
                                           .type = argument.type,
                                           .value = argument.value,
                                           .generic = argument.generic});
  if (argument.kind == TemplateArgument::Kind::Value) symbol->kind = Symbol::Kind::Constant;
  if (argument.kind == TemplateArgument::Kind::Template) symbol->kind = Symbol::Kind::Template;
  if (argument.kind == TemplateArgument::Kind::Pack) symbol->kind = Symbol::Kind::Pack;
  if (argument.function != nullptr) symbol->functions = {argument.function};
  for (const TemplateArgument& element : argument.pack)
    symbol->elements.push_back(argument_symbol(name, element, span));
  return symbol;
}

}  // namespace warpwalk::lang::cxx
