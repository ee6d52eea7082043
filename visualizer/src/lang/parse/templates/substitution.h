// "Substitution failure is not an error", but a limit or an unsupported feature still is.
#pragma once

#include "lang/diagnostics.h"

namespace warpwalk::lang::cxx {

template <typename Attempt>
bool substitutes(Attempt attempt) {
  try {
    return attempt();
  } catch (const Rejection& rejection) {
    if (rejection.diagnostic.kind != Diagnostic::Kind::Error) throw;
    return false;
  }
}

}  // namespace warpwalk::lang::cxx
