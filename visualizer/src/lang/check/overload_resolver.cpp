// Overload resolution, and the explanation when nothing fits.
#include "lang/check/overload_resolver.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "lang/check/checker.h"
#include "lang/check/deduction.h"

namespace warpwalk::lang::cxx {
namespace {

size_t required_arguments(const Function* function) {
  return std::ranges::count_if(function->parameters, [](const Parameter& parameter) {
    return !parameter.default_argument && !parameter.type->is(TypeKind::Expansion);
  });
}

bool takes_count(const Function* function, size_t count) {
  const std::vector<const Type*>& types = function->type->parameters;
  const bool open_ended =
      function->type->variadic || (!types.empty() && types.back()->is(TypeKind::Expansion));
  return count >= required_arguments(function) && (open_ended || count <= types.size());
}

bool is_copying(const Function* function) {
  return function->special == SpecialMember::CopyConstructor ||
         function->special == SpecialMember::MoveConstructor;
}

void add_from(Overloads& set, Scope* home) {
  const Symbol* symbol = home->enclosing_namespace()->own(set.name);
  if (symbol == nullptr || !symbol->is(Symbol::Kind::Functions)) return;
  for (Function* function : symbol->functions) {
    if (std::ranges::count(set.functions, function) == 0) set.functions.push_back(function);
  }
}

// Argument-dependent lookup. A base may have its own derived class as an argument, hence `seen`.
void add_by_argument(Overloads& set, const Type* type, std::vector<const Class*>& seen) {
  while (type->is_pointer() || type->is_array()) type = type->element;
  if (type->is(TypeKind::Enum)) add_from(set, type->enumeration->scope);
  if (!type->is_class() || std::ranges::count(seen, type->record) != 0) return;
  seen.push_back(type->record);
  for (const Base& base : type->record->bases) add_by_argument(set, base.record->type, seen);
  for (const TemplateArgument& argument : type->record->arguments) {
    if (argument.kind == TemplateArgument::Kind::Type) add_by_argument(set, argument.type, seen);
  }
  add_from(set, type->record->scope);
}

// The prelude's iterators are plain pointers, where a real library's are classes in `std`. So that
// `sort(v.begin(), v.end())` still finds `std::sort`, such a call leads to its own namespace.
const Function* iterator_source(const Expr* argument) {
  while (argument->is(ExprKind::Offset)) argument = argument->first;
  const Function* called = argument->is(ExprKind::Call) ? argument->function : nullptr;
  return called != nullptr && called->library &&
                 (called->name.ends_with("begin") || called->name.ends_with("end"))
             ? called
             : nullptr;
}

std::string describe_arguments(std::span<Expr* const> arguments) {
  std::string text;
  for (const Expr* argument : arguments) {
    text += (text.empty() ? "" : ", ") + argument->type->decayed()->spelling();
  }
  return code("(" + text + ")");
}

}  // namespace

OverloadResolver::OverloadResolver(Checker& checker)
    : instantiator_(checker.instantiator),
      context_(checker.context),
      types_(checker.types),
      access_(checker.access),
      ranking_(checker.ranking),
      conversions_(checker.conversions) {}

Resolution OverloadResolver::list_constructor(const Class* record, Expr* list) {
  Overloads set{record->name};
  for (Function* constructor : record->constructors) {
    const std::vector<const Type*>& parameters = constructor->type->parameters;
    if (!parameters.empty() && list_element(parameters[0]->referent()) != nullptr) {
      set.functions.push_back(constructor);
    }
  }
  return resolve(set, {.arguments = {&list, 1}, .span = list->span});
}

struct OverloadResolver::Candidate {
  Function* function = nullptr;
  std::vector<ImplicitConversion> conversions;  // the object's first, if there is one
};

std::optional<OverloadResolver::Candidate> OverloadResolver::viable(Function* function,
                                                                    const Overloads& set,
                                                                    const CallSite& site) {
  Expr* object = site.object;
  std::span<Expr* const> arguments = site.arguments;
  if (site.is_operator && function->owner != nullptr) {
    object = arguments.front();
    arguments = arguments.subspan(1);
  }
  if (!takes_count(function, arguments.size())) return std::nullopt;
  if (function->is_explicit && !site.explicit_allowed) return std::nullopt;
  Candidate candidate;
  if (object != nullptr) {
    ImplicitConversion fit{ImplicitConversion::Rank::Exact};
    if (function->has_self()) {
      // The prelude and the members that C++ writes have no `volatile` forms, and serve for them.
      const uint8_t dropped = object->type->qualifiers & ~function->qualifiers;
      if ((function->library ? dropped & kConst : dropped) != 0) return std::nullopt;
      fit.reference = function->owner->type->qualified(function->qualifiers)->reference();
    }
    candidate.conversions.push_back(fit);
  }
  if (function->generic != nullptr) {
    Deduction deduction(function->generic->parameters, set.arguments);
    if (!deduction.consistent()) return std::nullopt;
    if (!deduction.from_call(function->type->parameters, arguments)) return std::nullopt;
    function = instantiator_.specialize(function, deduction.result(), site.span);
    if (function == nullptr || !takes_count(function, arguments.size())) return std::nullopt;
  } else if (set.has_arguments) {
    return std::nullopt;
  }
  const std::vector<const Type*>& types = function->type->parameters;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const bool user = site.user_conversions && !(is_copying(function) && !site.explicit_allowed);
    const ImplicitConversion fit = i < types.size()
                                       ? ranking_.conversion(arguments[i], types[i], user)
                                       : ImplicitConversion{ImplicitConversion::Rank::Ellipsis};
    if (!fit) return std::nullopt;
    candidate.conversions.push_back(fit);
  }
  candidate.function = function;
  return candidate;
}

bool OverloadResolver::better(const Candidate& first, const Candidate& second) const {
  bool wins = false;
  for (size_t i = 0; i < first.conversions.size(); ++i) {
    const int order = compare(first.conversions[i], second.conversions[i]);
    if (order > 0) return false;
    wins = wins || order < 0;
  }
  if (wins) return true;
  const Function* one = first.function;
  const Function* other = second.function;
  if (access_.callable_here(one) != access_.callable_here(other)) return access_.callable_here(one);
  if ((one->pattern == nullptr) != (other->pattern == nullptr)) return one->pattern == nullptr;
  if (one->pattern != nullptr) {
    const size_t count = first.conversions.size();
    if (more_specialized(one->pattern, other->pattern, count)) return true;
    if (more_specialized(other->pattern, one->pattern, count)) return false;
  }
  if ((one->inherited == nullptr) != (other->inherited == nullptr))
    return one->inherited == nullptr;
  if (one->owner != other->owner && one->owner != nullptr && other->owner != nullptr) {
    return one->owner->distance_to(other->owner) > 0;  // hides what `using` brought in
  }
  if (is_copying(one) != is_copying(other)) return is_copying(other);
  return !one->library && other->library;
}

Resolution OverloadResolver::resolve(const Overloads& set, const CallSite& site) {
  if (set.by_argument) {
    Overloads widened = set;
    widened.by_argument = false;
    std::vector<const Class*> seen;
    for (const Expr* argument : site.arguments) {
      types_.complete(argument->type, argument->span);
      add_by_argument(widened, argument->type, seen);
      if (const Function* source = iterator_source(argument)) add_from(widened, source->home);
    }
    return resolve(widened, site);
  }
  std::vector<Candidate> candidates;
  for (Function* function : set.functions) {
    if (auto candidate = viable(function, set, site)) candidates.push_back(std::move(*candidate));
  }
  if (candidates.empty()) return {};
  const Candidate* best = &candidates.front();
  for (const Candidate& candidate : candidates) {
    if (&candidate != best && better(candidate, *best)) best = &candidate;
  }
  for (const Candidate& candidate : candidates) {
    if (&candidate == best || better(*best, candidate)) continue;
    // Two of the prelude's headers may declare the same function.
    const bool twins = best->function->library && candidate.function->library &&
                       best->function->type == candidate.function->type;
    if (!twins) return {best->function, candidate.function};
  }
  return {best->function};
}

Function* OverloadResolver::choose(const Overloads& set, const CallSite& site) {
  const Resolution found = resolve(set, site);
  if (found.best == nullptr) reject_call(set, site);
  if (found.rival != nullptr) {
    reject(site.span,
           "this use of " + code(set.name) + " with " + describe_arguments(site.arguments) +
               " is ambiguous",
           "It fits both " + code(found.best->signature()) + " and " +
               code(found.rival->signature()) +
               ". Cast the arguments to the types of the one you mean.");
  }
  return found.best;
}

// Rejects the call with the precise reason that `function` does not fit, if it can tell.
void OverloadResolver::explain_mismatch(Function* function, const Overloads& set,
                                        const CallSite& site) {
  const std::string name = code(set.name);
  const Diagnostic::Related declared{function->span, "declared here"};
  if (!takes_count(function, site.arguments.size())) {
    const size_t least = required_arguments(function);
    const size_t most = function->parameters.size();
    std::string wanted = counted(most, "argument");
    if (least != most) wanted = std::to_string(least) + " to " + wanted;
    if (takes_count(function, most + 1)) wanted = "at least " + counted(least, "argument");
    reject(site.span,
           name + " takes " + wanted + ", and is given " + std::to_string(site.arguments.size()),
           "It is declared as " + code(function->signature()) + ".", declared);
  }
  if (site.object != nullptr && site.object->type->is_const() && function->has_self() &&
      !function->is_const()) {
    reject(site.span, name + " may change its object, which is const here",
           "If it changes nothing, write `const` after its parameters.", declared);
  }
  if (function->generic != nullptr) {
    Deduction deduction(function->generic->parameters, set.arguments);
    if (!deduction.consistent())
      reject(site.span, "these template arguments do not suit " + name, "", declared);
    if (!deduction.from_call(function->type->parameters, site.arguments)) {
      const Deduction::Conflict& conflict = deduction.conflict();
      if (conflict.second == nullptr) return;
      reject(site.span,
             "the arguments of " + name + " disagree about its type " + code(conflict.parameter) +
                 ": " + code(conflict.first) + " and " + code(conflict.second),
             "Cast one of them, so that both have the same type.", declared);
    }
    for (size_t i = 0; i < deduction.result().size(); ++i) {
      const TemplateParameter& parameter = function->generic->parameters[i];
      if (deduction.result()[i].kind == TemplateArgument::Kind::Missing && !parameter.pack &&
          parameter.default_argument == 0) {
        if (parameter.kind == TemplateArgument::Kind::Template)
          unsupported(site.span, "deducing the template " + code(parameter.name));
        reject(site.span,
               "nothing here says what the template parameter " + code(parameter.name) + " of " +
                   name + " is",
               "Give it after the name, as in `" + std::string(set.name) + "<...>`.", declared);
      }
    }
    function = instantiator_.specialize(function, deduction.result(), site.span);
    if (function == nullptr) return;
  }
  for (size_t i = 0; i < std::min(site.arguments.size(), function->parameters.size()); ++i) {
    Expr* argument = site.arguments[i];
    const Type* wanted = function->type->parameters[i];
    if (ranking_.conversion(argument, wanted)) continue;
    reject(argument->span,
           "argument " + std::to_string(i + 1) + " of " + name + " should be " + code(wanted) +
               ", and this is " + code(argument->type->decayed()),
           conversions_.conversion_advice(argument, wanted), declared);
  }
}

void OverloadResolver::reject_call(const Overloads& set, const CallSite& site) {
  if (set.functions.empty()) {
    reject(site.span, code(set.name) + " is not declared",
           did_you_mean(suggest_from(context_.scope, set.name)));
  }
  // The prelude has only the usual forms of what is in `std`.
  const auto is_beyond = [&](const Function* each) {
    return each->library && each->home->prefix().starts_with("std::") &&
           site.arguments.size() > each->parameters.size() &&
           !takes_count(each, site.arguments.size());
  };
  if (!site.is_operator && std::ranges::all_of(set.functions, is_beyond)) {
    unsupported(site.span, code(set.name) + " with " + counted(site.arguments.size(), "argument"));
  }
  std::vector<Function*> plausible = set.functions;
  std::erase_if(plausible, [](const Function* each) {
    return (each->defaulted && each->inherited == nullptr) || is_copying(each);
  });
  const std::vector<Function*> written = plausible;
  if (plausible.size() > 1) {
    std::erase_if(plausible,
                  [&](const Function* each) { return !takes_count(each, site.arguments.size()); });
  }
  // A template beside one plain function is a convenience, as with cudaMalloc.
  if (plausible.size() == 2 && plausible[0]->generic == nullptr &&
      plausible[1]->generic != nullptr) {
    plausible.pop_back();
  }
  if (plausible.size() == 1 && !site.is_operator) explain_mismatch(plausible.front(), set, site);

  constexpr size_t kListed = 4;
  std::string advice;
  for (size_t i = 0; i < std::min(written.size(), kListed); ++i) {
    advice += (i == 0 ? "There is " : ", ") + code(written[i]->signature());
  }
  if (!advice.empty()) advice += written.size() > kListed ? ", and more." : ".";
  const bool constructs = set.functions.front()->kind == FunctionKind::Constructor;
  reject(site.span,
         std::string(constructs ? "no constructor of " : "no version of ") + code(set.name) +
             " takes " +
             (site.arguments.empty() ? "no arguments" : describe_arguments(site.arguments)),
         advice);
}

// The function that an overloaded name means where a pointer is wanted. Without a type, the name
// must leave no choice.
Function* OverloadResolver::function_of_type(const Overloads& set, const Type* type, Span span) {
  Function* found = nullptr;
  for (Function* function : set.functions) {
    if (function->generic != nullptr) {
      Deduction deduction(function->generic->parameters, set.arguments);
      if (!deduction.consistent()) continue;
      if (type != nullptr && !function->deduces_result && !deduction.exactly(function->type, type))
        continue;
      function = instantiator_.specialize(function, deduction.result(), span);
    } else if (set.has_arguments) {
      continue;
    }
    if (function == nullptr || (type != nullptr && function->type != type)) continue;
    if (type == nullptr && found != nullptr && function->shadowed != found) return nullptr;
    if (found == nullptr || function->pattern == nullptr) found = function;
  }
  return found;
}

}  // namespace warpwalk::lang::cxx
