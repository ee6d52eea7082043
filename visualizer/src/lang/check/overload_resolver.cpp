// Finds the viable candidates, and orders them.
#include "lang/check/overload_resolver.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "lang/check/checker.h"
#include "lang/check/deduction.h"

namespace warpwalk::lang::cxx {

OverloadResolver::OverloadResolver(Checker& checker)
    : instantiator_(checker.instantiator),
      names_(checker.names),
      access_(checker.access),
      ranking_(checker.ranking),
      errors_(checker.overload_errors) {}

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
  if (!function->takes_count(arguments.size())) return std::nullopt;
  if (function->is_explicit && !site.explicit_allowed) return std::nullopt;
  Candidate candidate;
  if (object != nullptr) {
    ImplicitConversion fit{ImplicitConversion::Rank::Exact};
    if (function->has_self()) {
      // The prelude and the members that C++ writes have no `volatile` forms, and serve for them.
      const uint8_t dropped = object->type->qualifiers & ~function->qualifiers;
      if ((function->library ? dropped & kConst : dropped) != 0) return std::nullopt;
      const Type* self = function->owner->type->qualified(function->qualifiers);
      const bool wants_rvalue = function->ref_qualifier == RefQualifier::Rvalue;
      if (wants_rvalue && object->is_lvalue()) return std::nullopt;
      fit.reference = wants_rvalue ? self->rvalue_reference() : self->reference();
    }
    candidate.conversions.push_back(fit);
  }
  if (function->generic != nullptr) {
    Deduction deduction(function->generic->parameters, set.arguments);
    if (!deduction.consistent()) return std::nullopt;
    if (!deduction.from_call(function->type->parameters, arguments)) return std::nullopt;
    function = instantiator_.specialize(function, deduction.result(), site.span);
    if (function == nullptr || !function->takes_count(arguments.size())) return std::nullopt;
  } else if (set.has_arguments) {
    return std::nullopt;
  }
  const std::vector<const Type*>& types = function->type->parameters;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const bool user = site.user_conversions &&
                      !(function->is_copy_or_move_constructor() && !site.explicit_allowed);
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
  if (one->constraints_met != other->constraints_met)
    return one->constraints_met > other->constraints_met;
  if ((one->inherited == nullptr) != (other->inherited == nullptr))
    return one->inherited == nullptr;
  if (one->owner != other->owner && one->owner != nullptr && other->owner != nullptr) {
    return one->owner->distance_to(other->owner) > 0;  // hides what `using` brought in
  }
  if (one->is_copy_or_move_constructor() != other->is_copy_or_move_constructor())
    return other->is_copy_or_move_constructor();
  return !one->library && other->library;
}

Resolution OverloadResolver::resolve(const Overloads& set, const CallSite& site) {
  if (set.by_argument) return resolve(names_.with_associated(set, site.arguments), site);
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
  if (found.best == nullptr) errors_.reject_call(set, site);
  if (found.rival != nullptr) OverloadErrors::reject_ambiguity(set, site, found);
  return found.best;
}

// Among the constructors that take a std::initializer_list.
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
