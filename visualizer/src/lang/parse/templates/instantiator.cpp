// Instances of classes, aliases, variables and functions. A class or a function is declared when it
// is named, and defined only when something needs more than its name.
#include "lang/parse/templates/instantiator.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "lang/check/deduction.h"
#include "lang/model/limits.h"
#include "lang/parse/parser.h"
#include "lang/parse/templates/substitution.h"

namespace warpwalk::lang::cxx {

TemplateInstantiator::TemplateInstantiator(Parser& parser)
    : ParserPart(parser),
      declarations_(parser.declarations),
      attributes_(parser.attributes),
      types_(parser.types),
      declarators_(parser.declarators),
      variables_(parser.variables),
      classes_(parser.classes),
      template_arguments_(parser.template_arguments),
      binder_(parser.binder),
      constraints_(parser.constraints),
      lambdas_(parser.lambdas) {}

const Type* TemplateInstantiator::template_type(Template* generic, const TemplateArguments& written,
                                                Span use) {
  const bool dependent = std::ranges::any_of(written, &TemplateArgument::dependent);
  if (dependent && generic->kind == Template::Kind::Class) {
    return builtin(TypeKind::Void)
        ->derive({.kind = TypeKind::Specialization, .origin = generic, .arguments = written});
  }
  if (dependent && written.back().type != nullptr && written.back().type->is(TypeKind::Expansion))
    return builtin(TypeKind::Opaque);
  TemplateArguments arguments = binder_.match(generic, written, use);
  if (const Template::Instance* known = generic->find(arguments)) return known->type;

  if (!dependent) require_constraints(generic, arguments, use);
  if (generic->kind == Template::Kind::Alias) {
    Template* pattern = dependent ? enclosing_.pattern : nullptr;
    const auto resume = reenter({generic->source.position, binder_.bind(generic, arguments, use)});
    enclosing_.pattern = pattern;
    const Type* type = types_.type_id();
    if (!dependent) new_instance(generic, arguments, use).type = type;
    return type;
  }
  Template::Instance& instance = new_instance(generic, arguments, use);
  Class* record = check_.layout.new_class(generic->name, generic->span, generic->source.scope);
  // Nobody wants to read of a vector's allocator, unless they chose it.
  record->spelling += spelling(record->library && !written.empty() ? written : arguments);
  record->origin = generic;
  record->arguments = std::move(arguments);
  return instance.type = record->type;
}

void TemplateInstantiator::instantiate_class(Class* record, Span use) {
  TemplateArguments bindings = record->arguments;
  Template* generic = select_partial(record->origin, bindings, use);
  if (!generic->defined || record->state != Class::State::Declared) return;
  const Scoped deeper(depth_, depth_ + 1);
  try {
    record->scope->parent = binder_.bind(generic, bindings, use);
    const auto resume = reenter({generic->source.position, record->scope->parent});
    const Word& key = tokens_.next();
    const Specifiers attributes = attributes_.attributes();
    tokens_.position = generic->body_position;
    classes_.class_definition(record, key, attributes);
    record->made_from = generic;
    record->bindings = std::move(bindings);
    for (const Template* member : std::vector(generic->outside_members))
      instantiate_member(member, record);
  } catch (Rejection& rejection) {
    Diagnostic& error = rejection.diagnostic;
    if (sources_.in_library(error.span)) {
      error.span = use;
    } else if (error.related.empty() && !sources_.in_library(use)) {
      error.related.push_back(
          {use, msg("template-needed-here", {{"type", record->type->spelling()}})});
    }
    throw;
  }
}

void TemplateInstantiator::instantiate_member(const Template* member, Class* record) {
  TemplateArguments bindings = record->bindings;
  const auto resume =
      reenter({member->source.position, binder_.bind(member, bindings, member->span)});
  declarations_.declaration(nullptr);
}

Variable* TemplateInstantiator::template_variable(Template* generic,
                                                  const TemplateArguments& written, Span use) {
  if (std::ranges::any_of(written, &TemplateArgument::dependent))
    reject(use, msg("template-dependent-value"));
  TemplateArguments arguments = binder_.match(generic, written, use);
  if (const Template::Instance* known = generic->find(arguments)) return known->variable;
  TemplateArguments bindings = arguments;
  const Template* chosen = select_partial(generic, bindings, use);
  const Scoped deeper(depth_, depth_ + 1);
  const auto resume = reenter({chosen->source.position, binder_.bind(chosen, bindings, use)});
  const Specifiers base = types_.specifiers();
  Variable* variable = variables_.init_declarator(
      base, declarators_.declarator(base.type, Naming::Required), nullptr);
  return new_instance(generic, arguments, use).variable = variable;
}

// `template <> constexpr int bits<bool> = 1`
void TemplateInstantiator::specialize_variable(const Specifiers& specifiers,
                                               const Declarator& declarator) {
  const Name& name = declarator.name;
  Template* generic = name.symbol != nullptr ? name.symbol->generic : nullptr;
  if (generic == nullptr || generic->kind != Template::Kind::Variable)
    reject(name.span, msg("template-not-variable", {{"name", name.text}}));
  const TemplateArguments arguments = binder_.match(generic, name.arguments, name.span);
  const auto inside = symbols_.enter(Scope::Kind::Template);
  Variable* variable = variables_.init_declarator(specifiers, declarator, nullptr);
  new_instance(generic, arguments, name.span).variable = variable;
}

Function* TemplateInstantiator::specialize_function(Function* generic, TemplateArguments arguments,
                                                    Span use) {
  Template* source = generic->generic;
  if (const Template::Instance* known = source->find(arguments)) return known->function;
  Function* instance = nullptr;
  const Scoped deeper(depth_, depth_ + 1);
  substitutes([&] {
    for (size_t i = 0; i < arguments.size(); ++i) {
      const TemplateParameter& parameter = source->parameters[i];
      if (arguments[i].kind == TemplateArgument::Kind::Missing && !parameter.pack &&
          parameter.default_argument == 0)
        return false;
    }
    const auto resume = reenter({source->source.position, binder_.bind(source, arguments, use)});
    if (const Template::Instance* known = source->find(arguments)) {
      instance = known->function;
      return true;
    }
    Template::Instance& entry = new_instance(source, arguments, use);
    const std::optional<int> met = constraints_.satisfied(source, arguments);
    if (!met) return false;
    const Declarator header = instance_declarator(generic);
    if (!header.type->is_function()) return false;
    instance = entry.function = unit_.make<Function>(*generic);
    instance->type = header.type;
    instance->parameters = header.parameters;
    instance->packs = header.packs;
    instance->max_threads = header.max_threads;
    instance->generic = nullptr;
    instance->pattern = generic;
    instance->arguments = arguments;
    instance->constraints_met = *met;
    instance->source = {};
    if (generic->inherited != nullptr)
      instance->inherited = specialize_function(generic->inherited, arguments, use);
    return true;
  });
  return instance;
}

// The definition may have come after the instance was made, with other names for everything.
void TemplateInstantiator::attach_definition(Function* instance) {
  const Template* declared = instance->pattern->generic;
  const Template* source = declared->definition != nullptr ? declared->definition : declared;
  if (!source->defined) return;
  TemplateArguments arguments = instance->arguments;
  const auto resume =
      reenter({source->source.position, binder_.bind(source, arguments, instance->span)});
  const Declarator header = instance_declarator(instance->pattern);
  if (header.parameters.size() != instance->parameters.size()) return;
  for (size_t i = 0; i < header.parameters.size(); ++i) {
    const Deferred fallback = instance->parameters[i].default_argument;
    instance->parameters[i] = header.parameters[i];
    instance->parameters[i].default_argument = fallback;
  }
  instance->span = instance->pattern->span;
  instance->packs = header.packs;
  instance->source = {source->body_position, header.scope};
}

void TemplateInstantiator::require_constraints(const Template* generic, TemplateArguments arguments,
                                               Span use) {
  if (generic->constraints.empty()) return;
  const auto resume = reenter({0, binder_.bind(generic, arguments, use)});
  if (constraints_.satisfied(generic, arguments)) return;
  reject(use,
         msg("template-constraints", {{"name", generic->name}, {"arguments", spelling(arguments)}}),
         declared_here(generic->span));
}

Template::Instance& TemplateInstantiator::new_instance(Template* generic,
                                                       const TemplateArguments& arguments,
                                                       Span use) {
  if (++instance_count_ > kMaxInstantiations)
    exceed(use, msg("template-instance-count"), kMaxInstantiations);
  if (depth_ >= kMaxTemplateDepth) exceed(use, msg("template-depth"), kMaxTemplateDepth);
  if (spelling(arguments).size() > kMaxTypeSpelling)
    exceed(use, msg("template-arguments-length"), kMaxTypeSpelling);
  return generic->add(arguments);
}

// Picks the most specialised match, and turns `arguments` into that one's own.
Template* TemplateInstantiator::select_partial(Template* primary, TemplateArguments& arguments,
                                               Span use) {
  Template* best = primary;
  std::optional<int> best_met;
  TemplateArguments bindings = arguments;
  for (size_t i = 0; i < primary->partials.size(); ++i) {
    Template* partial = primary->partials[i];
    TemplateArguments shown = arguments;
    if (!primary->parameters.back().pack)
      shown.resize(std::min(shown.size(), partial->pattern.size()));
    Deduction deduction(partial->parameters);
    if (!deduction.exactly(partial->pattern, shown)) continue;
    TemplateArguments found = deduction.result();
    std::optional<int> met;
    // Deduction cannot see through everything, so the pattern is read again to make sure.
    const bool matches = substitutes([&] {
      const auto resume = reenter({partial->pattern_position, binder_.bind(partial, found, use)});
      return binder_.match(primary, template_arguments_.template_arguments(), use) == arguments &&
             (met = constraints_.satisfied(partial, found)).has_value();
    });
    if (!matches) continue;
    const bool more_constrained = met > best_met && !more_specialized(best, partial);
    if (best == primary || more_specialized(partial, best) || more_constrained) {
      best = partial;
      best_met = met;
      bindings = std::move(found);
    }
  }
  arguments = std::move(bindings);
  return best;
}

// Reads a function template's signature, with the cursor on it and its arguments bound.
Declarator TemplateInstantiator::instance_declarator(const Function* generic) {
  Specifiers base;
  if (generic->owner != nullptr && generic->owner->is_closure)
    return lambdas_.lambda_declarator(base);
  base = types_.specifiers();
  Declarator header = declarators_.declarator(base.type, Naming::Required);
  header.max_threads = base.max_threads;
  return header;
}

}  // namespace warpwalk::lang::cxx
