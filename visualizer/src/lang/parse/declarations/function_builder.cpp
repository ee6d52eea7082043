// The rules for kernels, for redeclaration, and for reusing a name of the prelude.
#include "lang/parse/declarations/function_builder.h"

#include <algorithm>
#include <functional>
#include <string_view>
#include <vector>

#include "lang/check/deduction.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {
namespace {

// With no execution space, a prelude function runs on both sides, unless it is an algorithm of
// `std`.
bool runs_anywhere(const Function* function, const Specifiers& specifiers) {
  return function->library &&
         (specifiers.has(Specifiers::Constexpr) || function->home->prefix() != "std::");
}

ExecutionSpace execution_space_of(const Function* function, const Specifiers& specifiers) {
  if (specifiers.has(Specifiers::Global)) return ExecutionSpace::Kernel;
  if (specifiers.has(Specifiers::Device))
    return specifiers.has(Specifiers::Host) ? ExecutionSpace::HostDevice : ExecutionSpace::Device;
  return runs_anywhere(function, specifiers) && !specifiers.has(Specifiers::Host)
             ? ExecutionSpace::HostDevice
             : ExecutionSpace::Host;
}

void check_kernel(const Function* function, const Specifiers& specifiers) {
  const std::string_view name = function->name;
  if (!function->result()->is_void() && !function->result()->dependent()) {
    reject(function->span, msg("function-kernel-result",
                               {{"name", name}, {"type", function->result()->spelling()}}));
  }
  if (specifiers.has(Specifiers::Host | Specifiers::Device)) {
    reject(function->span, msg("function-kernel-sides", {{"name", name}}));
  }
  if (function->owner != nullptr) {
    reject(function->span, msg("function-kernel-member", {{"name", name}}));
  }
  if (function->type->variadic)
    reject(function->span, msg("function-kernel-variadic", {{"name", name}}));
  for (const Type* parameter : function->type->parameters) {
    if (parameter->is_reference() && parameter != parameter->element->reference()) {
      reject(function->span, msg("function-kernel-rvalue", {{"name", name}}));
    }
  }
}

bool is_defined(const Function* function) {
  return function->source || function->defaulted || function->deleted ||
         (function->generic != nullptr && function->generic->defined);
}

bool same_signature(const Function* one, const Function* other) {
  if (one->type->parameters != other->type->parameters ||
      one->type->variadic != other->type->variadic || one->qualifiers != other->qualifiers ||
      one->ref_qualifier != other->ref_qualifier ||
      one->constraints_met != other->constraints_met || one->home != other->home) {
    return false;
  }
  if (one->generic == nullptr || other->generic == nullptr) return one->generic == other->generic;
  return one->type == other->type &&
         std::ranges::equal(one->generic->parameters, other->generic->parameters, {},
                            &TemplateParameter::kind, &TemplateParameter::kind);
}

void check_default_arguments(const Function* function) {
  bool has_begun = false;
  for (const Parameter& each : function->parameters) {
    if (has_begun && !each.default_argument && !each.from_pack) {
      reject(each.span, msg("function-default-missing"));
    }
    has_begun = has_begun || each.default_argument;
  }
}

// The prelude's functions give way to the learner's, but nvcc's own atomics, min and max do not.
void check_replacement(const Function* function, const Function* original) {
  const bool is_fixed = original->native ? function->name.starts_with("atomic")
                                         : function->name == "min" || function->name == "max";
  if (!is_fixed || function->space == ExecutionSpace::Host || function->generic != nullptr) return;
  reject(function->span, msg("function-built-in", {{"signature", function->signature()}}));
}

// A definition brings its own parameter names. Default arguments add up over declarations.
void merge_into(Function* earlier, const Function* later, bool defines) {
  for (size_t i = 0; i < later->parameters.size(); ++i) {
    const Deferred& first = earlier->parameters[i].default_argument;
    const Deferred& second = later->parameters[i].default_argument;
    if (first && second && !later->library && !later->is_inline) {
      reject(later->parameters[i].span, msg("function-default-repeated"),
             {earlier->span, msg("declare-declared-here")});
    }
    Parameter merged = defines ? later->parameters[i] : earlier->parameters[i];
    merged.default_argument = first ? first : second;
    earlier->parameters[i] = merged;
  }
  earlier->max_threads = std::max(earlier->max_threads, later->max_threads);
  earlier->is_inline = earlier->is_inline || later->is_inline;
  if (earlier->space == ExecutionSpace::Host) earlier->space = later->space;
  if (!defines) return;
  earlier->span = later->span;
  earlier->packs = later->packs;
  if (earlier->generic != nullptr) earlier->generic->definition = later->generic;
}

Function* earlier_declaration(const std::vector<Function*>& known, const Function* function,
                              bool defines) {
  for (Function* other : known) {
    if (other->library != function->library || !same_signature(other, function)) continue;
    // Templates that look alike can differ in what they ask of their arguments.
    if (function->generic != nullptr && defines && is_defined(other)) continue;
    const auto conflict = [&](const Message& error) {
      reject(function->span, error, {other->span, msg("declare-declared-before")});
    };
    const std::string_view name = function->name;
    if (defines && is_defined(other)) {
      if (function->library) return nullptr;
      conflict(msg("declare-defined-twice", {{"name", name}}));
    }
    if (other->result() != function->result() && !function->deduces_result) {
      conflict(
          msg("function-result-differs", {{"name", name}, {"type", other->result()->spelling()}}));
    }
    if ((other->space == ExecutionSpace::Kernel) != (function->space == ExecutionSpace::Kernel) &&
        (defines || is_defined(other))) {
      conflict(msg("function-global-differs", {{"name", name}}));
    }
    return other;
  }
  return nullptr;
}

}  // namespace

FunctionBuilder::FunctionBuilder(Parser& parser)
    : ParserPart(parser), undeclared_(parser.undeclared) {}

Function* FunctionBuilder::make(const Specifiers& specifiers, const Declarator& declarator) {
  const Name& name = declarator.name;
  auto* function = unit_.make<Function>();
  function->name = name.text;
  function->span = name.span;
  function->type = declarator.type;
  function->parameters = declarator.parameters;
  // One that is declared through a typedef has no parameter list of its own.
  if (function->parameters.size() != function->type->parameters.size()) {
    function->parameters.clear();
    for (const Type* type : function->type->parameters)
      function->parameters.push_back({"", name.span, type});
  }
  function->packs = declarator.packs;
  function->home = name.qualifier != nullptr ? name.qualifier : scope()->declaring();
  if (name.qualifier == nullptr &&
      (specifiers.has(Specifiers::Friend) || function->home->is(Scope::Kind::Block))) {
    function->home = scope()->enclosing_namespace();
  }
  function->owner = function->home->record;
  function->kind = name.kind;
  function->library = sources_.in_library(name.span);
  function->space = execution_space_of(function, specifiers);
  function->access = symbols_.access_in(function->owner);
  function->availability = specifiers.availability;
  function->max_threads = specifiers.max_threads;
  const bool allocates =
      name.text.starts_with("operator new") || name.text.starts_with("operator delete");
  function->is_static =
      function->owner != nullptr && (specifiers.has(Specifiers::Static) || allocates);
  function->qualifiers = declarator.qualifiers;
  function->ref_qualifier = declarator.ref_qualifier;
  function->constraints_met = declarator.constraint && enclosing_.pattern == nullptr ? 1 : 0;
  function->position = tokens_.position;
  function->is_virtual = specifiers.has(Specifiers::Virtual);
  function->is_explicit = specifiers.has(Specifiers::Explicit);
  function->is_constexpr = specifiers.has(Specifiers::Constexpr);
  function->is_inline = specifiers.has(Specifiers::Inline | Specifiers::Constexpr) ||
                        function->library || scope()->in_template() ||
                        scope()->is(Scope::Kind::Class);
  function->internal = (function->owner == nullptr && specifiers.has(Specifiers::Static)) ||
                       function->home->is_private_to_file();
  function->native = specifiers.has(Specifiers::Native);
  function->deduces_result = function->result()->holds_auto();
  function->decltype_result = specifiers.has(Specifiers::DecltypeAuto);
  function->generic = enclosing_.pattern;
  return function;
}

void FunctionBuilder::check_specifiers(const Function* function,
                                       const Specifiers& specifiers) const {
  if (function->is_virtual &&
      (!function->has_self() || function->generic != nullptr ||
       function->kind == FunctionKind::Constructor || !scope()->is(Scope::Kind::Class))) {
    reject(function->span, msg("function-not-virtual", {{"name", function->name}}));
  }
  if (function->space == ExecutionSpace::Kernel) check_kernel(function, specifiers);
}

Function* FunctionBuilder::declare(Function* function, const Specifiers& specifiers,
                                   const Declarator& declarator, bool defines) {
  const Name& name = declarator.name;
  Class* owner = function->owner;
  if (function->kind != FunctionKind::Ordinary && owner == nullptr)
    reject(name.span, msg("function-not-member", {{"name", name.text}}));
  if (function->kind != FunctionKind::Ordinary && function->is_static)
    reject(name.span, msg("function-not-static", {{"name", name.text}}));
  std::vector<Function*> destructors;
  std::vector<Function*>* known = &destructors;
  if (function->kind == FunctionKind::Constructor) {
    known = &owner->constructors;
  } else if (function->kind == FunctionKind::Destructor) {
    if (name.text.substr(1) != owner->name || !function->parameters.empty()) {
      reject(name.span, msg("function-destructor-name",
                            {{"type", owner->type->spelling()}, {"name", owner->name}}));
    }
    if (owner->destructor != nullptr) destructors.push_back(owner->destructor);
    function->special = SpecialMember::Destructor;
  } else {
    known = &overload_set(function, name)->functions;
  }

  const bool specializes = specifiers.has(Specifiers::Specialization);
  Function* earlier = specializes && function->kind == FunctionKind::Ordinary
                          ? named_instance(function, declarator)
                          : nullptr;
  if (earlier == nullptr && specializes && name.qualifier == nullptr) {
    reject(name.span, msg("template-specialisation-unmatched", {{"name", name.text}}));
  }
  // An overload with new parameters need not be compared with all the others.
  const uint64_t signature =
      hash_of(function->type->parameters, std::hash<std::string_view>()(name.text));
  const bool is_new = function->kind == FunctionKind::Ordinary && name.text != "operator=" &&
                      signatures_.insert(signature).second;
  if (earlier == nullptr && !is_new)
    earlier = earlier_declaration(*known, function, defines && !specializes);
  if (earlier != nullptr) {
    merge_into(earlier, function, defines);
    return earlier;
  }
  if (name.qualifier != nullptr) {
    reject(name.span, msg("function-unmatched",
                          {{"signature", function->signature()}, {"scope", name.qualifier->name}}));
  }
  const auto original =
      is_new ? known->end() : std::ranges::find_if(*known, [&](const Function* other) {
        return same_signature(other, function);
      });
  if (original != known->end() && (*original)->library && !function->library) {
    if (!defines && function->type->variadic) return *original;  // a prototype of printf or its kin
    if (defines) check_replacement(function, *original);
    function->shadowed = *original;
  }
  check_default_arguments(function);
  known->push_back(function);
  if (owner != nullptr && function->kind != FunctionKind::Constructor)
    owner->methods.push_back(function);
  if (function->kind == FunctionKind::Destructor) owner->destructor = function;
  if (function->kind == FunctionKind::Conversion) owner->conversions.push_back(function);
  return function;
}

// The instance of a function template that a specialisation or an explicit instantiation means.
Function* FunctionBuilder::named_instance(const Function* function, const Declarator& declarator) {
  const Name& name = declarator.name;
  const Symbol* symbol = check_.names.lookup_in(function->home, name.text, name.span);
  Overloads set{name.text, {}, name.arguments, true};
  if (symbol != nullptr) set.functions = symbol->functions;
  return check_.overloads.function_of_type(set, function->type, name.span);
}

void FunctionBuilder::declare_main(Function* function) {
  const std::vector<const Type*>& parameters = function->type->parameters;
  const bool takes_arguments = (parameters.size() == 2 || parameters.size() == 3) &&
                               parameters[0]->is_integer() && parameters[0]->size() == 4 &&
                               std::all_of(parameters.begin() + 1, parameters.end(),
                                           [](const Type* each) { return each->is_pointer(); });
  const bool is_void = function->result()->is_void();
  if (function->space != ExecutionSpace::Host || function->generic != nullptr ||
      !(parameters.empty() || takes_arguments) ||
      !(is_void || function->result()->is(TypeKind::Int) || function->deduces_result)) {
    reject(function->span, msg("function-main-form"));
  }
  if (unit_.main != nullptr)
    reject(function->span, msg("declare-defined-twice", {{"name", "main"}}),
           {unit_.main->span, msg("declare-first-definition")});
  if (is_void) check_.warnings.tolerate(function->span, msg("function-main-void"));
  unit_.main = function;
}

// The symbol for all functions of this name in this scope, which is made for the first of them.
Symbol* FunctionBuilder::overload_set(const Function* function, const Name& name) {
  Symbol* symbol = function->home->own(name.text);
  if (symbol != nullptr && function->library && !symbol->is(Symbol::Kind::Functions))
    symbol = symbol->displaced;
  if (symbol == nullptr || !symbol->is(Symbol::Kind::Functions)) {
    if (name.qualifier != nullptr) undeclared_.diagnose(name);
    symbol = symbols_.declare_in(
        function->home, {.kind = Symbol::Kind::Functions, .name = name.text, .span = name.span});
  }
  symbol->library = symbol->library || function->library;
  return symbol;
}

}  // namespace warpwalk::lang::cxx
