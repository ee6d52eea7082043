// Fits a formula to how far an array was indexed at several sizes.
#pragma once

#include <cstdint>
#include <vector>

#include "harness/plan.h"

namespace warpwalk::harness {

struct Sample {
  Values values;
  int64_t reach = 0;  // one past the last element that was touched
};

// What may lie past the sizes without being a mistake.
struct Allowance {
  int64_t least_extra = 0;       // a number of elements that is at least this; 0 allows none
  bool windows = false;          // as in `n + 2 * radius`
  std::vector<Formula> lengths;  // those of other arrays, which it may share and not fill
};

struct Fit {
  Formula length;
  bool exact = false;
  bool unsure = false;  // it merely covers the samples
};

// The first sample has sizes at which everything divides, and each of the next changes one of them.
Fit fit_length(const Plan& plan, const std::vector<Sample>& samples, const Allowance& allowance);

}  // namespace warpwalk::harness
