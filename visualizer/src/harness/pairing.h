// Finds a second function that does the same job as an entry, and adds it to the entry's plan.
#pragma once

#include <optional>
#include <vector>

#include "harness/study.h"

namespace warpwalk::harness {

struct Pairing {
  Plan plan;  // with a reference
  // Nothing but their parameters says that the two do one job, so they must first show it, by
  // agreeing at sizes where everything divides.
  bool tentative = false;
};

bool have_same_parameters(const lang::Definition& a, const lang::Definition& b);

// `plan` is the entry's, before its trials. A kernel can serve only if it is a clean entry itself.
// If the likely reference cannot be used, the plan has only a note on that.
std::optional<Pairing> pair_up(const Subject& subject, const lang::Definition& function,
                               const Plan& plan, const std::vector<Entry>& entries);

}  // namespace warpwalk::harness
