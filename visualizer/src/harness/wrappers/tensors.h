// The plan for an extension: a size for each free dimension, and an array behind each tensor.
#pragma once

#include <vector>

#include "harness/wrappers/contract.h"

namespace warpwalk::harness::wrappers {

// Completes `plan`, which is `probed` before the learner's hints. If the wrapper declined the
// attempt, it asks for the shapes.
Plan plan_tensors(const Subject& subject, const Instance& instance,
                  const std::vector<TensorParameter>& tensors, Probe& probe, const Attempt& attempt,
                  const Plan& probed, Plan plan);

}  // namespace warpwalk::harness::wrappers
