// Explains why overload resolution found no function for a call, or more than one.
#pragma once

#include "lang/check/context.h"
#include "lang/check/overload_resolver.h"

namespace warpwalk::lang::cxx {

class OverloadErrors {
 public:
  explicit OverloadErrors(Checker& checker);

  [[noreturn]] void reject_call(const Overloads& set, const CallSite& site);
  [[noreturn]] static void reject_ambiguity(const Overloads& set, const CallSite& site,
                                            const Resolution& found);

 private:
  void explain_mismatch(Function* function, const Overloads& set, const CallSite& site);
  Function* explain_deduction(Function* generic, const Overloads& set, const CallSite& site);

  Instantiator& instantiator_;
  const Context& context_;
  ConversionRanking& ranking_;
};

}  // namespace warpwalk::lang::cxx
