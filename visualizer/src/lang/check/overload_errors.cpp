// Where only one candidate can be meant, says what is wrong with the call. Otherwise lists them.
#include "lang/check/overload_errors.h"

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "lang/check/checker.h"
#include "lang/check/deduction.h"

namespace warpwalk::lang::cxx {
namespace {

std::string argument_types(std::span<Expr* const> arguments) {
  std::string list;
  for (const Expr* argument : arguments) {
    list += (list.empty() ? "" : ", ") + argument->type->decayed()->spelling();
  }
  return "(" + list + ")";
}

Message wrong_count(const Function* function, std::string_view name, size_t given) {
  const size_t least = function->required_arguments();
  const size_t most = function->parameters.size();
  if (function->takes_count(most + 1)) {
    return msg("call-takes-at-least", {{"name", name}, {"least", least}, {"given", given}});
  }
  return least == most
             ? msg("call-takes-exactly", {{"name", name}, {"wanted", most}, {"given", given}})
             : msg("call-takes-between",
                   {{"name", name}, {"least", least}, {"most", most}, {"given", given}});
}

Message list_candidates(const std::vector<Function*>& candidates) {
  constexpr size_t kListed = 4;
  if (candidates.empty()) return {};
  text::Messages listed;
  for (size_t i = 0; i < std::min(candidates.size(), kListed); ++i) {
    listed.push_back(text::code(candidates[i]->signature()));
  }
  return msg("call-candidates",
             {{"list", text::series(std::move(listed))}, {"more", candidates.size() > kListed}});
}

// The one that the learner must have meant, or null.
Function* only_plausible(std::vector<Function*> candidates, size_t count) {
  if (candidates.size() > 1) {
    std::erase_if(candidates, [&](const Function* each) { return !each->takes_count(count); });
  }
  // A template beside one plain function is a convenience, as with cudaMalloc.
  const bool has_convenience = candidates.size() == 2 && candidates[0]->generic == nullptr &&
                               candidates[1]->generic != nullptr;
  return candidates.size() == 1 || has_convenience ? candidates.front() : nullptr;
}

}  // namespace

OverloadErrors::OverloadErrors(Checker& checker)
    : instantiator_(checker.instantiator), context_(checker.context), ranking_(checker.ranking) {}

void OverloadErrors::reject_call(const Overloads& set, const CallSite& site) {
  if (set.functions.empty()) {
    NameLookup::reject_undeclared(set.name, site.span, suggest_from(context_.scope, set.name));
  }
  const size_t count = site.arguments.size();
  // The prelude has only the usual forms of what is in `std`.
  const auto is_beyond = [&](const Function* each) {
    return each->library && each->home->prefix().starts_with("std::") &&
           count > each->parameters.size() && !each->takes_count(count);
  };
  if (!site.is_operator && std::ranges::all_of(set.functions, is_beyond)) {
    unsupported(site.span, msg("call-longer-form", {{"name", set.name}, {"count", count}}));
  }
  std::vector<Function*> written = set.functions;
  std::erase_if(written, [](const Function* each) {
    return (each->defaulted && each->inherited == nullptr) || each->is_copy_or_move_constructor() ||
           each->availability.kind == Availability::Kind::Unsupported;
  });
  if (Function* meant = only_plausible(written, count); meant != nullptr && !site.is_operator) {
    explain_mismatch(meant, set, site);
  }
  const bool constructs = set.functions.front()->kind == FunctionKind::Constructor;
  reject(site.span,
         count == 0
             ? msg("call-none-without-arguments", {{"name", set.name}, {"constructor", constructs}})
             : msg("call-none-fits", {{"name", set.name},
                                      {"constructor", constructs},
                                      {"arguments", argument_types(site.arguments)}}),
         list_candidates(written));
}

void OverloadErrors::reject_ambiguity(const Overloads& set, const CallSite& site,
                                      const Resolution& found) {
  reject(site.span, msg("call-ambiguous", {{"name", set.name},
                                           {"arguments", argument_types(site.arguments)},
                                           {"first", found.best->signature()},
                                           {"second", found.rival->signature()}}));
}

// Rejects the call with the precise reason that `function` does not fit, if it can tell.
void OverloadErrors::explain_mismatch(Function* function, const Overloads& set,
                                      const CallSite& site) {
  const Diagnostic::Related declared = declared_here(function->span);
  if (!function->takes_count(site.arguments.size())) {
    reject(site.span, wrong_count(function, set.name, site.arguments.size()),
           msg("call-declared-as", {{"signature", function->signature()}}), declared);
  }
  if (site.object != nullptr && site.object->type->is_const() && function->has_self() &&
      !function->is_const()) {
    reject(site.span, msg("call-on-const-object", {{"name", set.name}}), declared);
  }
  if (function->generic != nullptr) function = explain_deduction(function, set, site);
  if (function == nullptr) return;
  for (size_t i = 0; i < std::min(site.arguments.size(), function->parameters.size()); ++i) {
    Expr* argument = site.arguments[i];
    const Type* wanted = function->type->parameters[i];
    if (ranking_.conversion(argument, wanted)) continue;
    const Type* given = Conversions::offered_type(argument, wanted);
    reject(argument->span,
           msg("call-argument-type", {{"position", i + 1},
                                      {"name", set.name},
                                      {"wanted", wanted->spelling()},
                                      {"given", given->spelling()}}),
           Conversions::conversion_advice(argument, wanted), declared);
  }
}

// The same for a template's arguments. If nothing is wrong with them, gives the instance.
Function* OverloadErrors::explain_deduction(Function* generic, const Overloads& set,
                                            const CallSite& site) {
  const Diagnostic::Related declared = declared_here(generic->span);
  const std::vector<TemplateParameter>& parameters = generic->generic->parameters;
  Deduction deduction(parameters, set.arguments);
  if (!deduction.consistent())
    reject(site.span, msg("call-template-arguments", {{"name", set.name}}), declared);
  if (!deduction.from_call(generic->type->parameters, site.arguments)) {
    const Deduction::Conflict& conflict = deduction.conflict();
    if (conflict.second == nullptr) return nullptr;
    reject(site.span,
           msg("call-deduction-conflict", {{"name", set.name},
                                           {"parameter", conflict.parameter},
                                           {"first", conflict.first->spelling()},
                                           {"second", conflict.second->spelling()}}),
           declared);
  }
  for (size_t i = 0; i < deduction.result().size(); ++i) {
    const TemplateParameter& parameter = parameters[i];
    if (deduction.result()[i].kind != TemplateArgument::Kind::Missing || parameter.pack ||
        parameter.default_argument != 0) {
      continue;
    }
    if (parameter.kind == TemplateArgument::Kind::Template) {
      unsupported(site.span, msg("call-deducing-template", {{"parameter", parameter.name}}));
    }
    reject(site.span, msg("call-not-deduced", {{"name", set.name}, {"parameter", parameter.name}}),
           declared);
  }
  Function* instance = instantiator_.specialize(generic, deduction.result(), site.span);
  if (instance == nullptr && !generic->generic->constraints.empty()) {
    reject(site.span,
           msg("template-constraints",
               {{"name", set.name}, {"arguments", spelling(deduction.result())}}),
           declared);
  }
  return instance;
}

}  // namespace warpwalk::lang::cxx
