// Joins the host's and the device's view of a file that tests __CUDA_ARCH__.
//
// Like nvcc, we preprocess such a file twice. Unlike nvcc, we then compile it once, so each
// function takes its body from the side that it runs on, and all else is as the device sees it.
#pragma once

#include <vector>

#include "lang/token.h"

namespace warpwalk::lang::preprocessing {

// A `__host__ __device__` function whose two bodies differ gets both, under `if (__on_device())`.
// A function that only the host sees is left out, with a remark: see parse/skipped_code.h.
std::vector<Token> join_sides(const std::vector<Token>& host, const std::vector<Token>& device,
                              const Sources& sources, std::vector<Diagnostic>& remarks);

}  // namespace warpwalk::lang::preprocessing
