// The namespaces, the checks, and the standard headers that extensions take for granted.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cfloat>
#include <cstdint>
#include <functional>
#include <iostream>
#include <limits>
#include <memory>
#include <numeric>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <tuple>
#include <vector>

namespace at {
using std::nullopt;
using std::optional;
using Error = std::runtime_error;

template <class... Parts>
[[noreturn]] void fail(const char* condition, const Parts&... parts) {
  std::ostringstream text;
  ((text << (sizeof...(parts) == 0 ? condition : "")) << ... << parts);
  throw std::runtime_error(text.str());
}

template <class... Parts>
void warn(const Parts&... parts) {
  (std::cerr << ... << parts) << '\n';
}

template <class T>
__host__ __device__ constexpr T ceil_div(T a, T b) {
  return (a + b - 1) / b;
}
template <class T>
__host__ __device__ constexpr T round_up(T a, T b) {
  return ceil_div(a, b) * b;
}
}  // namespace at

// clang-format off
namespace c10 { using namespace at; }
namespace torch { using namespace at; }
// clang-format on

#define TORCH_CHECK(condition, ...)        \
  if (!(condition)) {                      \
    ::at::fail(#condition, ##__VA_ARGS__); \
  }
#define TORCH_CHECK_VALUE TORCH_CHECK
#define TORCH_CHECK_TYPE TORCH_CHECK
#define TORCH_CHECK_INDEX TORCH_CHECK
#define TORCH_CHECK_NOT_IMPLEMENTED TORCH_CHECK
#define TORCH_INTERNAL_ASSERT TORCH_CHECK
#define AT_ASSERT TORCH_CHECK
#define AT_ASSERTM TORCH_CHECK
#define AT_ERROR(...) ::at::fail("", __VA_ARGS__)
#define TORCH_CHECK_EQ(a, b) TORCH_CHECK((a) == (b))
#define TORCH_CHECK_NE(a, b) TORCH_CHECK((a) != (b))
#define TORCH_CHECK_LT(a, b) TORCH_CHECK((a) < (b))
#define TORCH_CHECK_LE(a, b) TORCH_CHECK((a) <= (b))
#define TORCH_CHECK_GT(a, b) TORCH_CHECK((a) > (b))
#define TORCH_CHECK_GE(a, b) TORCH_CHECK((a) >= (b))
#define TORCH_WARN(...) ::at::warn(__VA_ARGS__)
#define TORCH_WARN_ONCE(...)                                    \
  {                                                             \
    static const bool warned = (TORCH_WARN(__VA_ARGS__), true); \
  }
#define CUDA_KERNEL_ASSERT assert

#define C10_HOST_DEVICE __host__ __device__
#define C10_DEVICE __device__
#define C10_HOST __host__
#define C10_ALWAYS_INLINE inline
#define C10_UNUSED [[maybe_unused]]
#define C10_LIKELY(condition) (condition)
#define C10_UNLIKELY(condition) (condition)
#define C10_WARP_SIZE 32
#define C10_LAUNCH_BOUNDS_1(threads) __launch_bounds__(threads)
#define C10_LAUNCH_BOUNDS_2(threads, blocks) __launch_bounds__(threads, blocks)
#define TORCH_API
