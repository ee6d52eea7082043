// How much the compiler takes on. docs/reference/language.md states these to learners.
#pragma once

#include <cstddef>
#include <cstdint>

namespace warpwalk::lang::cxx {

constexpr int kMaxNesting = 600;  // brackets, blocks and instantiations inside one another
constexpr int kMaxTemplateDepth = 100;
constexpr size_t kMaxInstantiations = 20'000;
constexpr int kMaxTypeDepth = 64;
constexpr size_t kMaxTypeSpelling = 4096;
constexpr int kMaxOperators = 1000;  // in one chain
constexpr int kMaxBranches = 4000;   // in one chain of `else if`
constexpr int kMaxExpressionHeight = 1200;
constexpr size_t kMaxExpressions = 1'000'000;
constexpr size_t kMaxParsedTokens = 20'000'000;  // a template's count once for each instance
constexpr size_t kMaxBaseClasses = 64;
constexpr uint64_t kMaxObjectSize = (uint64_t{1} << 31) - 1;
constexpr uint64_t kMaxConstantSteps = 5'000'000;
constexpr int kMaxConstantDepth = 1200;
constexpr uint64_t kMaxConstantBytes = uint64_t{16} << 20;

}  // namespace warpwalk::lang::cxx
