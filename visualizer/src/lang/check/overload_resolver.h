// Overload resolution: which of the functions that share a name a call means.
#pragma once

#include <optional>
#include <span>

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

struct CallSite {
  Expr* object = nullptr;
  std::span<Expr* const> arguments;
  Span span;
  bool is_operator = false;  // a member takes the first argument as its object
  bool user_conversions = true;
  bool explicit_allowed = true;
  bool in_braces = false;
};

struct Resolution {
  Function* best = nullptr;
  Function* rival = nullptr;  // set if the choice is ambiguous
};

class OverloadResolver {
 public:
  explicit OverloadResolver(Checker& checker);

  Resolution resolve(const Overloads& set, const CallSite& site);
  Function* choose(const Overloads& set, const CallSite& site);  // or says why none fits
  Function* function_of_type(const Overloads& set, const Type* type, Span span);
  Resolution list_constructor(const Class* record, Expr* list);

 private:
  struct Candidate;

  std::optional<Candidate> viable(Function* function, const Overloads& set, const CallSite& site);
  [[nodiscard]] bool better(const Candidate& first, const Candidate& second) const;

  Instantiator& instantiator_;
  NameLookup& names_;
  AccessControl& access_;
  ConversionRanking& ranking_;
  OverloadErrors& errors_;
};

}  // namespace warpwalk::lang::cxx
