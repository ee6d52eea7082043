// Completes the shapes of a wrapper's tensors from what its kernels do with them. A wrapper seldom
// checks that `b` has as many rows as `a` has columns, but its kernel reads that many.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "harness/wrappers/contract.h"

namespace warpwalk::harness::wrappers {

// A number times some symbols, which are given by their places in the list of them.
struct Product {
  std::vector<uint32_t> symbols;
  int64_t factor = 1;
};

struct TensorFit {
  std::vector<Product> shape;  // empty if the wrapper does not mind, and no product fits
  Reach reach;
  std::optional<Product> bound;  // of its elements, if they are indices
  bool scatters = false;         // plain stores go by them, so that they must not repeat
};

// `guess` is accepted, and has sizes at which everything divides.
std::vector<TensorFit> fit_shapes(Probe& probe, const Guess& guess,
                                  const std::vector<Symbol>& symbols);

}  // namespace warpwalk::harness::wrappers
