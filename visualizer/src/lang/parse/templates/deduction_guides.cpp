// Treats each constructor as an implicit deduction guide. Where it takes more than their own
// parameter lists, the deduction is unsupported.
#include "lang/parse/templates/deduction_guides.h"

#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

#include "lang/check/deduction.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

DeductionGuides::DeductionGuides(Parser& parser)
    : ParserPart(parser),
      declarators_(parser.declarators),
      binder_(parser.binder),
      instantiator_(parser.instantiator),
      expressions_(parser.expressions),
      initializers_(parser.initializers) {}

// With the cursor just past the template's name, which it stays at.
const Type* DeductionGuides::deduce_class(const Name& name) {
  const Scoped rewind(tokens_.position, tokens_.position + (tokens_.peek().is_name() ? 1 : 0));
  const Scoped unevaluated(check_.context.unevaluated, true);
  const Scoped tentative(enclosing_.tentative, true);
  Template* generic = name.symbol->generic;
  const bool copies = tokens_.accept("=");
  if (generic == nullptr || generic->kind != Template::Kind::Class ||
      enclosing_.pattern != nullptr ||
      !(copies || tokens_.at("(") || tokens_.at("{") || tokens_.at(";"))) {
    reject(name.span, msg("template-needs-arguments", {{"name", name.text}}));
  }
  Expr* list = tokens_.at("{") ? initializers_.braced_list() : nullptr;
  Exprs given = list != nullptr ? list->items : Exprs{};
  if (list == nullptr && !tokens_.at(";"))
    given = copies ? Exprs{expressions_.assignment_expression()} : initializers_.arguments();
  if (given.size() == 1 && given[0]->type->is_class() && given[0]->type->record->origin == generic)
    return given[0]->type->plain();
  // The prelude gives a guide as a function whose result is the class.
  const std::string own_guide = "__deduce_" + std::string(generic->name);
  if (!sources_.in_library(generic->span) || check_.global->own(own_guide) == nullptr)
    return deduce_from_constructors(generic, list, given, name);
  try {
    return check_.calls.call_library(own_guide, given, name.span)->type;
  } catch (const Rejection&) {
    unsupported(name.span, msg("template-undeduced", {{"name", name.text}}));
  }
}

const Type* DeductionGuides::deduce_from_constructors(Template* generic, Expr* list,
                                                      const Exprs& given, const Name& name) {
  std::vector<const Type*> found;
  uint32_t body = generic->body_position;
  while (generic->defined && !tokens_.word(body).is("{")) body = tokens_.after(body);
  for (uint32_t at = body + 1; at < tokens_.word(body).closer; at = tokens_.after(at)) {
    if (!tokens_.word(at).is(generic->name) || !tokens_.word(at + 1).is("(") ||
        tokens_.word(at - 1).is("~"))
      continue;
    uint32_t start = at;
    while (start > body && !tokens_.word(start - 1).is(";") && !tokens_.word(start - 1).is("}") &&
           !tokens_.word(start - 1).is(":"))
      --start;
    const bool delegates = tokens_.word(at - 1).is(":") && tokens_.word(at - 2).is(")");
    bool exact = true;
    const auto constructor = delegates || tokens_.word(start).is("template")
                                 ? std::nullopt
                                 : implicit_guide(generic, at + 1, exact);
    if (!constructor) continue;
    const std::vector<const Type*>& patterns = constructor->type->parameters;
    if (list != nullptr && !patterns.empty() && list_element(patterns[0]->referent()) != nullptr) {
      if (const Type* type = apply_guide(generic, *constructor, exact, {&list, 1}, name.span))
        return type;
    }
    if (const Type* type = apply_guide(generic, *constructor, exact, given, name.span))
      found.push_back(type);
  }
  if (found.empty() && given.empty()) return instantiator_.template_type(generic, {}, name.span);
  if (found.empty() || std::ranges::count(found, found.front()) != std::ssize(found)) {
    unsupported(name.span, msg("template-undeduced", {{"name", name.text}}));
  }
  return found.front();
}

// The parameter list at `open`, as a pattern. A name that only the class's body declares is taken
// as an opaque type, and then `exact` is cleared.
std::optional<Declarator> DeductionGuides::implicit_guide(Template* generic, uint32_t open,
                                                          bool& exact) {
  const auto resume =
      reenter({open, symbols_.new_scope(Scope::Kind::Template, generic->source.scope)});
  enclosing_.pattern = generic;
  binder_.declare_placeholders(generic);
  for (uint32_t at = open + 1; at < tokens_.word(open).closer; ++at) {
    const Word& word = tokens_.word(at);
    const Word& before = tokens_.word(at - 1);
    const bool begins_type =
        before.is("(") || before.is(",") || before.is("const") || before.is("<");
    if (begins_type && word.is(generic->name)) return std::nullopt;  // a copy or a move
    if (begins_type && word.is_name() && check_.names.lookup(word.text, word.span) == nullptr) {
      symbols_.declare({.name = word.text, .span = word.span, .type = builtin(TypeKind::Opaque)});
      exact = false;
    }
  }
  Declarator result;
  result.type = declarators_.function_suffix(result, builtin(TypeKind::Void));
  return result;
}

// What one constructor makes of the arguments, or null if they do not suit it.
const Type* DeductionGuides::apply_guide(Template* generic, const Declarator& constructor,
                                         bool exact, std::span<Expr* const> given, Span span) {
  const std::vector<const Type*>& patterns = constructor.type->parameters;
  const bool open_ended = !patterns.empty() && patterns.back()->is(TypeKind::Expansion);
  if (given.size() > patterns.size() && !open_ended) return nullptr;
  for (size_t i = 0; i < patterns.size(); ++i) {
    const bool fits = i < given.size() ? patterns[i]->dependent() ||
                                             check_.ranking.conversion(given[i], patterns[i])
                                       : constructor.parameters[i].default_argument || open_ended;
    if (!fits) return nullptr;
  }
  Deduction deduction(generic->parameters);
  if (!deduction.from_call(patterns, given)) return nullptr;
  TemplateArguments arguments = deduction.result();
  for (size_t i = 0; i < arguments.size(); ++i) {
    const bool missing = arguments[i].kind == TemplateArgument::Kind::Missing;
    const bool has_fallback =
        generic->parameters[i].default_argument != 0 || generic->parameters[i].pack;
    if (missing && (!has_fallback || (!exact && !given.empty()))) return nullptr;
    // The T&& of a class's own T is no forwarding reference.
    if (arguments[i].type != nullptr && arguments[i].type->is_reference()) return nullptr;
  }
  binder_.bind(generic, arguments, span);
  return instantiator_.template_type(generic, flattened(arguments), span);
}

}  // namespace warpwalk::lang::cxx
