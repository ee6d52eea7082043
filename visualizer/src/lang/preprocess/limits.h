// The limits past which the preprocessor gives up.
#pragma once

#include <cstddef>

namespace warpwalk::lang::preprocessing {

inline constexpr size_t kMaxFileBytes = size_t{4} << 20U;
inline constexpr size_t kMaxTokens = 1'000'000;             // in one translation unit
inline constexpr size_t kMaxExpansionWork = 2'000'000;      // tokens that macros make or take
inline constexpr size_t kMaxMadeBytes = size_t{16} << 20U;  // text made by # and ##
inline constexpr size_t kMaxNesting = 200;                  // of macro arguments, and within an #if
inline constexpr size_t kMaxIncludeDepth = 100;
inline constexpr size_t kMaxIncludedBytes = size_t{32} << 20U;
inline constexpr size_t kMaxIncludes = 5'000;

}  // namespace warpwalk::lang::preprocessing
