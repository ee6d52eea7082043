// Tells an extension's tensors from its other parameters, and reads what the learner says of them.
#pragma once

#include <vector>

#include "harness/subject.h"
#include "harness/wrappers/guess.h"

namespace warpwalk::harness::wrappers {

// With their dtypes and shapes, where a comment gives them: `// harness: x = float16[rows, 4]`.
std::vector<TensorParameter> tensors_of(const Subject& subject, const Instance& instance);

// The plan for all the other parameters. Each tensor has its place in the call, and an array of
// which nothing more is known. The names in a given shape become sizes.
Plan plan_around_tensors(const Subject& subject, const Instance& instance,
                         const std::vector<TensorParameter>& tensors);

}  // namespace warpwalk::harness::wrappers
