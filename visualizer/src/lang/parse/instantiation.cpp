// Making instances of templates: the arguments become names in a scope, and the template's source
// is parsed in that scope as if it were ordinary code.
#include <algorithm>

#include "lang/check/deduction.h"
#include "lang/model/arithmetic.h"
#include "lang/model/limits.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {
namespace {

using ArgumentKind = TemplateArgument::Kind;

bool any_dependent(const TemplateArguments& arguments) {
  return std::ranges::any_of(arguments, &TemplateArgument::dependent);
}

// "Substitution failure is not an error", but a limit or an unsupported feature still is.
template <typename Attempt>
bool substitutes(Attempt attempt) {
  try {
    return attempt();
  } catch (const Rejection& rejection) {
    if (rejection.diagnostic.kind != Diagnostic::Kind::Error) throw;
    return false;
  }
}

}  // namespace

Symbol* Parser::argument_symbol(std::string_view name, const TemplateArgument& argument,
                                Span span) {
  auto* symbol = unit_.make<Symbol>(Symbol{.name = name,
                                           .span = span,
                                           .type = argument.type,
                                           .value = argument.value,
                                           .generic = argument.generic});
  if (argument.kind == ArgumentKind::Value) symbol->kind = Symbol::Kind::Constant;
  if (argument.kind == ArgumentKind::Template) symbol->kind = Symbol::Kind::Template;
  if (argument.kind == ArgumentKind::Pack) symbol->kind = Symbol::Kind::Pack;
  if (argument.function != nullptr) symbol->functions = {argument.function};
  for (const TemplateArgument& element : argument.pack)
    symbol->elements.push_back(argument_symbol(name, element, span));
  return symbol;
}

// Fills in a default, and gives a value the type of its parameter.
void Parser::settle(const TemplateParameter& parameter, TemplateArgument& argument, Span use) {
  if (argument.kind == ArgumentKind::Missing && parameter.pack) argument.kind = ArgumentKind::Pack;
  if (argument.kind == ArgumentKind::Pack) {
    TemplateParameter single = parameter;
    single.pack = false;
    for (TemplateArgument& element : argument.pack) settle(single, element, use);
    return;
  }
  if (argument.kind == ArgumentKind::Missing) {
    if (parameter.default_argument == 0)
      reject(use, msg("template-argument-missing", {{"parameter", parameter.name}}));
    in_.position = parameter.default_argument;
    argument = template_argument();
  }
  if (argument.kind != parameter.kind)
    reject(use, msg("template-argument-kind", {{"parameter", parameter.name}}));
  if (argument.kind != ArgumentKind::Value || argument.dependent()) return;
  in_.position = parameter.position;
  const Type* base = specifiers().type;
  const Type* type = declarator(base, Naming::Optional).type->decayed();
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

// Makes the scope in which the template's parameters name these arguments.
Scope* Parser::bind(const Template* generic, TemplateArguments& arguments, Span use) {
  Template* pattern = any_dependent(arguments) ? mode_.generic : nullptr;
  const Excursion visit(*this, {0, new_scope(Scope::Kind::Template, generic->source.scope)});
  mode_.generic = pattern;
  mode_.in_angles = true;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const TemplateParameter& parameter = generic->parameters[i];
    settle(parameter, arguments[i], use);
    Symbol* symbol = argument_symbol(parameter.name, arguments[i], generic->span);
    symbol->of_types = parameter.pack && parameter.kind == ArgumentKind::Type;
    scope()->names[parameter.name] = symbol;
    scope()->has_pack = scope()->has_pack || parameter.pack;
    peeked_.begin = 0;
  }
  return scope();
}

// One argument for each parameter: packs gathered, defaults filled in.
TemplateArguments Parser::arrange(const Template* generic, const TemplateArguments& written,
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
    return argument.kind == ArgumentKind::Type;
  };
  if (!std::ranges::all_of(arguments, is_type)) bind(generic, arguments, use);
  return arguments;
}

Template::Instance& Parser::new_instance(Template* generic, const TemplateArguments& arguments,
                                         Span use) {
  if (++instantiations_ > kMaxInstantiations)
    exceed(use, msg("template-instance-count"), kMaxInstantiations);
  if (template_depth_ >= kMaxTemplateDepth) exceed(use, msg("template-depth"), kMaxTemplateDepth);
  if (spelling(arguments).size() > kMaxTypeSpelling)
    exceed(use, msg("template-arguments-length"), kMaxTypeSpelling);
  return generic->add(arguments);
}

const Type* Parser::template_type(Template* generic, const TemplateArguments& written, Span use) {
  const bool dependent = any_dependent(written);
  if (dependent && generic->kind == Template::Kind::Class) {
    return builtin(TypeKind::Void)
        ->derive({.kind = TypeKind::Specialization, .origin = generic, .arguments = written});
  }
  if (dependent && written.back().type != nullptr && written.back().type->is(TypeKind::Expansion))
    return builtin(TypeKind::Opaque);
  TemplateArguments arguments = arrange(generic, written, use);
  if (const Template::Instance* known = generic->find(arguments)) return known->type;

  if (generic->kind == Template::Kind::Alias) {
    Template* pattern = dependent ? mode_.generic : nullptr;
    const Excursion visit(*this, {generic->source.position, bind(generic, arguments, use)});
    mode_.generic = pattern;
    const Type* type = type_id();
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

// Picks the most specialised match, and turns `arguments` into that one's own.
Template* Parser::select_partial(Template* primary, TemplateArguments& arguments, Span use) {
  Template* best = primary;
  TemplateArguments bindings = arguments;
  for (size_t i = 0; i < primary->partials.size(); ++i) {
    Template* partial = primary->partials[i];
    TemplateArguments shown = arguments;
    if (!primary->parameters.back().pack)
      shown.resize(std::min(shown.size(), partial->pattern.size()));
    Deduction deduction(partial->parameters);
    if (!deduction.exactly(partial->pattern, shown)) continue;
    TemplateArguments found = deduction.result();
    // Deduction cannot see through everything, so the pattern is read again to make sure.
    const bool matches = substitutes([&] {
      const Excursion visit(*this, {partial->pattern_position, bind(partial, found, use)});
      return arrange(primary, template_arguments(), use) == arguments;
    });
    if (matches && (best == primary || more_specialized(partial, best))) {
      best = partial;
      bindings = std::move(found);
    }
  }
  arguments = std::move(bindings);
  return best;
}

void Parser::instantiate(Class* record, Span use) {
  TemplateArguments bindings = record->arguments;
  Template* generic = select_partial(record->origin, bindings, use);
  if (!generic->defined || record->state != Class::State::Declared) return;
  const Scoped deeper(template_depth_, template_depth_ + 1);
  try {
    record->scope->parent = bind(generic, bindings, use);
    const Excursion visit(*this, {generic->source.position, record->scope->parent});
    const Word& key = in_.next();
    const Specifiers marks = attributes();
    in_.position = generic->body_position;
    class_definition(record, key, marks);
    record->made_from = generic;
    record->bindings = std::move(bindings);
    for (const Template* member : std::vector(generic->outside_members))
      apply_outside_member(member, record);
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

void Parser::apply_outside_member(const Template* member, Class* record) {
  TemplateArguments bindings = record->bindings;
  const Excursion visit(*this, {member->source.position, bind(member, bindings, member->span)});
  declaration(nullptr);
}

Variable* Parser::template_variable(Template* generic, const TemplateArguments& written, Span use) {
  if (any_dependent(written)) reject(use, msg("template-dependent-value"));
  TemplateArguments arguments = arrange(generic, written, use);
  if (const Template::Instance* known = generic->find(arguments)) return known->variable;
  TemplateArguments bindings = arguments;
  const Template* chosen = select_partial(generic, bindings, use);
  const Scoped deeper(template_depth_, template_depth_ + 1);
  const Excursion visit(*this, {chosen->source.position, bind(chosen, bindings, use)});
  const Specifiers base = specifiers();
  Variable* variable = variable_declaration(base, declarator(base.type, Naming::Required), nullptr);
  return new_instance(generic, arguments, use).variable = variable;
}

// `template <> constexpr int bits<bool> = 1`
void Parser::specialize_variable(const Specifiers& specifiers, const Declarator& declarator) {
  const Name& name = declarator.name;
  Template* generic = name.symbol != nullptr ? name.symbol->generic : nullptr;
  if (generic == nullptr || generic->kind != Template::Kind::Variable)
    reject(name.span, msg("template-not-variable", {{"name", name.text}}));
  const TemplateArguments arguments = arrange(generic, name.arguments, name.span);
  const Scoped inside(scope(), new_scope(Scope::Kind::Template, scope()));
  Variable* variable = variable_declaration(specifiers, declarator, nullptr);
  new_instance(generic, arguments, name.span).variable = variable;
}

// Reads a function template's signature, with the cursor on it and its arguments bound.
Declarator Parser::instance_header(const Function* generic) {
  Specifiers base;
  if (generic->owner != nullptr && generic->owner->is_closure) return lambda_declarator(base);
  base = specifiers();
  Declarator header = declarator(base.type, Naming::Required);
  header.max_threads = base.max_threads;
  return header;
}

Function* Parser::specialize(Function* generic, TemplateArguments arguments, Span use) {
  Template* source = generic->generic;
  if (const Template::Instance* known = source->find(arguments)) return known->function;
  Function* instance = nullptr;
  const Scoped deeper(template_depth_, template_depth_ + 1);
  substitutes([&] {
    for (size_t i = 0; i < arguments.size(); ++i) {
      const TemplateParameter& parameter = source->parameters[i];
      if (arguments[i].kind == ArgumentKind::Missing && !parameter.pack &&
          parameter.default_argument == 0)
        return false;
    }
    const Excursion visit(*this, {source->source.position, bind(source, arguments, use)});
    if (const Template::Instance* known = source->find(arguments)) {
      instance = known->function;
      return true;
    }
    Template::Instance& entry = new_instance(source, arguments, use);
    const Declarator header = instance_header(generic);
    if (!header.type->is_function()) return false;
    instance = entry.function = unit_.make<Function>(*generic);
    instance->type = header.type;
    instance->parameters = header.parameters;
    instance->packs = header.packs;
    instance->max_threads = header.max_threads;
    instance->generic = nullptr;
    instance->pattern = generic;
    instance->arguments = arguments;
    instance->source = {};
    if (generic->inherited != nullptr)
      instance->inherited = specialize(generic->inherited, arguments, use);
    return true;
  });
  return instance;
}

// The definition may have come after the instance was made, with other names for everything.
void Parser::attach_definition(Function* instance) {
  const Template* declared = instance->pattern->generic;
  const Template* source = declared->definition != nullptr ? declared->definition : declared;
  if (!source->defined) return;
  TemplateArguments arguments = instance->arguments;
  const Excursion visit(*this, {source->source.position, bind(source, arguments, instance->span)});
  const Declarator header = instance_header(instance->pattern);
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

// An error inside the prelude is moved to the learner's line that led there. One inside their own
// template says which use it came from.
void Parser::blame(Diagnostic& error, const Function* function) const {
  const bool inside_prelude = sources_.in_library(error.span) || function->defaulted;
  const Function* user = function;
  for (int steps = 0; user != nullptr && steps < kMaxNesting; ++steps, user = user->first_user) {
    if (user->first_use.empty() || sources_.in_library(user->first_use)) continue;
    if (inside_prelude) {
      error.span = user->first_use;
      error.message =
          msg("template-inside", {{"name", user->qualified_name()}, {"error", error.message}});
    } else if (error.related.empty() && function->source && function->source.scope->in_template()) {
      error.related.push_back(
          {user->first_use, msg("template-used-here", {{"name", user->qualified_name()}})});
    }
    return;
  }
}

}  // namespace warpwalk::lang::cxx
