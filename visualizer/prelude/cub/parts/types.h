// The small types and constants that CUB's interfaces use.
#pragma once

#include <cuda/diagnosis.h>

#include <iterator>
#include <limits>
#include <type_traits>

#define CUB_PTX_WARP_THREADS 32
#define CUB_WARP_THREADS(architecture) 32
#define CUB_PTX_LOG_WARP_THREADS 5
#define CUB_PTX_ARCH 900
#define CUB_RUNTIME_FUNCTION __host__ __device__
#define CUB_MAX(a, b) (((b) > (a)) ? (b) : (a))
#define CUB_MIN(a, b) (((b) < (a)) ? (b) : (a))
#define CUB_QUOTIENT_CEILING(x, y) (((x) + (y) - 1) / (y))
#define CUB_ROUND_UP_NEAREST(x, y) (CUB_QUOTIENT_CEILING(x, y) * (y))

namespace cub {

struct NullType {};

template <class KeyT, class ValueT>
struct KeyValuePair {
  typedef KeyT Key;
  typedef ValueT Value;

  Key key;
  Value value;

  KeyValuePair() = default;
  KeyValuePair(const Key& key, const Value& value) : key(key), value(value) {}
  bool operator!=(const KeyValuePair& other) const {
    return key != other.key || value != other.value;
  }
};

template <class T>
struct DoubleBuffer {
  T* d_buffers[2] = {};
  int selector = 0;

  DoubleBuffer() = default;
  DoubleBuffer(T* current, T* alternate) : d_buffers{current, alternate} {}
  T* Current() const { return d_buffers[selector]; }
  T* Alternate() const { return d_buffers[selector ^ 1]; }
};

// A value that is read when a kernel needs it, so an earlier kernel may make it.
template <class T, class Iterator = T*>
struct FutureValue {
  typedef T value_type;

  explicit FutureValue(Iterator place) : place_(place) {}
  operator T() const { return *place_; }

 private:
  Iterator place_;
};

// Room for a T that no constructor touches, as shared memory needs.
template <class T>
struct Uninitialized {
  alignas(T) char storage[sizeof(T)];

  T& Alias() { return *(T*)storage; }
};

template <class T>
struct NumericTraits {
  static T Max() { return finite(std::numeric_limits<Number>::max()); }
  static T Lowest() { return finite(std::numeric_limits<Number>::lowest()); }

 private:
  typedef std::conditional_t<std::is_arithmetic_v<T>, T, float> Number;

  // A float's extreme overflows a half or a bfloat16, whose own is one step short of infinity.
  static T finite(Number extreme) {
    static_assert(std::is_arithmetic_v<T> || sizeof(T) == 2, "prelude-numeric-limits");
    T value = extreme;
    if constexpr (!std::is_arithmetic_v<T>) --*(unsigned short*)&value;
    return value;
  }
};
template <class T>
using Traits = NumericTraits<std::remove_cv_t<T>>;
template <class T>
struct [[deprecated("prelude-removed-for-name cuda::std::numeric_limits")]] FpLimits : Traits<T> {};

template <int number>
struct Log2 {
  static constexpr int VALUE = Log2<(number + 1) / 2>::VALUE + 1;
};
template <>
struct Log2<1> {
  static constexpr int VALUE = 0;
};
template <int number>
struct PowerOfTwo {
  static constexpr bool VALUE = (number & (number - 1)) == 0;
};
template <int number>
struct [[deprecated("prelude-removed-for-name cuda::std::integral_constant")]] Int2Type {
  static constexpr int VALUE = number;
};

template <class T, class U>
[[deprecated("prelude-removed-for-call cuda::ceil_div")]]
constexpr T DivideAndRoundUp(T count, U size) {
  return count / size + (count % size != 0);
}

// The simulator has no caches, so these change nothing.
enum CacheLoadModifier {
  LOAD_DEFAULT,
  LOAD_CA,
  LOAD_CG,
  LOAD_CS,
  LOAD_CV,
  LOAD_LDG,
  LOAD_VOLATILE
};
enum CacheStoreModifier { STORE_DEFAULT, STORE_WB, STORE_CG, STORE_CS, STORE_WT, STORE_VOLATILE };

template <CacheLoadModifier modifier, class Iterator>
__device__ auto ThreadLoad(Iterator from) {
  using T = std::decay_t<decltype(*from)>;
  if constexpr (modifier == LOAD_VOLATILE && std::is_scalar_v<T>) {
    return (T) * (const volatile T*)from;
  } else {
    return *from;
  }
}
template <CacheStoreModifier modifier, class Iterator, class T>
__device__ void ThreadStore(Iterator to, T value) {
  if constexpr (modifier == STORE_VOLATILE && std::is_scalar_v<T>) {
    *(volatile std::decay_t<decltype(*to)>*)to = value;
  } else {
    *to = value;
  }
}

}  // namespace cub
