// Thrust's generators and distributions, which give the same numbers as the real ones on both
// sides.
#pragma once

#include <thrust/detail/all.h>

namespace thrust {
namespace random {

// What follows from an engine's `seed` and `operator()`.
#define __ENGINE(Self)                                             \
  explicit Self(result_type value = default_seed) { seed(value); } \
  bool operator!=(const Self& other) const { return !(*this == other); }
#define __DISCARDS_ONE_BY_ONE              \
  void discard(unsigned long long count) { \
    for (; count > 0; --count) (*this)();  \
  }

template <class UInt, UInt a, UInt c, UInt m>
class linear_congruential_engine {
 public:
  typedef UInt result_type;
  static constexpr UInt multiplier = a, increment = c, modulus = m, default_seed = 1;
  static constexpr UInt min = c == 0 ? 1 : 0, max = m - 1;

  __ENGINE(linear_congruential_engine)
  void seed(UInt value = default_seed) {
    state_ = c == 0 && reduced(value) == 0 ? 1 : reduced(value);
  }
  UInt operator()() { return state_ = reduced((uint64_t)a * state_ + c); }
  // Each thread skips to its own part of the sequence, so this must not take `count` steps.
  void discard(unsigned long long count) {
    for (uint64_t scale = a, shift = c; count > 0; count >>= 1) {
      if (count & 1) state_ = reduced(scale * state_ + shift);
      shift = reduced((scale + 1) * shift);
      scale = reduced(scale * scale);
    }
  }
  bool operator==(const linear_congruential_engine& other) const { return state_ == other.state_; }

 private:
  static_assert(m <= UINT32_MAX, "prelude-wide-modulus");
  static UInt reduced(uint64_t value) { return m == 0 ? value : value % (m == 0 ? 1 : m); }

  UInt state_;
};

template <class UInt, size_t w, size_t s, size_t r>
class subtract_with_carry_engine {
 public:
  typedef UInt result_type;
  static constexpr size_t word_size = w, short_lag = s, long_lag = r;
  static constexpr UInt default_seed = 19780503, min = 0, max = (UInt(1) << w) - 1;

  __ENGINE(subtract_with_carry_engine)
  void seed(UInt value = default_seed) {
    linear_congruential_engine<UInt, 40014, 0, 2147483563> source(value == 0 ? default_seed
                                                                             : value);
    for (UInt& word : words_) word = source() & max;
    carry_ = words_[r - 1] == 0;
    oldest_ = 0;
  }
  UInt operator()() {
    const UInt recent = words_[(oldest_ + r - s) % r], taken = words_[oldest_] + carry_;
    carry_ = recent < taken;
    const UInt word = words_[oldest_] = (recent - taken) & max;
    oldest_ = (oldest_ + 1) % r;
    return word;
  }
  __DISCARDS_ONE_BY_ONE
  bool operator==(const subtract_with_carry_engine& other) const {
    return carry_ == other.carry_ && oldest_ == other.oldest_ &&
           std::equal(words_, words_ + r, other.words_);
  }

 private:
  UInt words_[r];
  unsigned oldest_;
  UInt carry_;
};

// Of every `p` numbers it gives the first `r`.
template <class Engine, size_t p, size_t r>
class discard_block_engine {
 public:
  typedef typename Engine::result_type result_type;
  static constexpr result_type default_seed = Engine::default_seed;
  static constexpr result_type min = Engine::min, max = Engine::max;

  __ENGINE(discard_block_engine)
  void seed(result_type value = default_seed) { engine_.seed(value), used_ = 0; }
  result_type operator()() {
    if (used_ == r) engine_.discard(p - r), used_ = 0;
    return ++used_, engine_();
  }
  __DISCARDS_ONE_BY_ONE
  const Engine& base() const { return engine_; }
  bool operator==(const discard_block_engine& other) const {
    return engine_ == other.engine_ && used_ == other.used_;
  }

 private:
  Engine engine_;
  unsigned used_;
};

// A Tausworthe generator.
template <class UInt, size_t w, size_t k, size_t q, size_t s>
class linear_feedback_shift_engine {
 public:
  typedef UInt result_type;
  static constexpr UInt default_seed = 341, min = 0, max = ~UInt(0) >> (8 * sizeof(UInt) - w);

  __ENGINE(linear_feedback_shift_engine)
  void seed(UInt value = default_seed) { state_ = value; }
  UInt operator()() {
    const UInt fed_back = ((state_ << q ^ state_) & max) >> (k - s);
    return state_ = (state_ & (UInt)(~UInt(0) << (w - k)) & max) << s ^ fed_back;
  }
  __DISCARDS_ONE_BY_ONE
  bool operator==(const linear_feedback_shift_engine& other) const {
    return state_ == other.state_;
  }

 private:
  UInt state_;
};

template <class First, size_t s1, class Second, size_t s2 = 0>
class xor_combine_engine {
 public:
  typedef typename First::result_type result_type;
  static constexpr result_type default_seed = First::default_seed;
  static constexpr result_type min = 0, max = First::max << s1 | Second::max << s2;

  __ENGINE(xor_combine_engine)
  void seed(result_type value = default_seed) { first_.seed(value), second_.seed(value); }
  result_type operator()() {
    return (first_() - First::min) << s1 ^ (second_() - Second::min) << s2;
  }
  __DISCARDS_ONE_BY_ONE
  bool operator==(const xor_combine_engine& other) const {
    return first_ == other.first_ && second_ == other.second_;
  }

 private:
  First first_;
  Second second_;
};

typedef linear_congruential_engine<uint32_t, 16807, 0, 2147483647> minstd_rand0;
typedef linear_congruential_engine<uint32_t, 48271, 0, 2147483647> minstd_rand;
typedef minstd_rand default_random_engine;
typedef subtract_with_carry_engine<uint32_t, 24, 10, 24> ranlux24_base;
typedef subtract_with_carry_engine<uint64_t, 48, 5, 12> ranlux48_base;
typedef discard_block_engine<ranlux24_base, 223, 23> ranlux24;
typedef discard_block_engine<ranlux48_base, 389, 11> ranlux48;
typedef xor_combine_engine<
    linear_feedback_shift_engine<uint32_t, 32, 31, 13, 12>, 0,
    xor_combine_engine<linear_feedback_shift_engine<uint32_t, 32, 29, 2, 4>, 0,
                       linear_feedback_shift_engine<uint32_t, 32, 28, 3, 17>, 0>,
    0>
    taus88;

// The rest of a distribution of two parameters.
#define __DISTRIBUTION(Self, first_name, second_name)                                 \
  typedef T result_type;                                                              \
  typedef pair<T, T> param_type;                                                      \
  explicit Self(const param_type& both) : first_(both.first), second_(both.second) {} \
  T first_name() const { return first_; }                                             \
  T second_name() const { return second_; }                                           \
  param_type param() const { return {first_, second_}; }                              \
  void param(const param_type& both) { *this = Self(both); }                          \
  void reset() {}                                                                     \
  template <class Engine>                                                             \
  T operator()(Engine& engine, const param_type& both) const {                        \
    return Self(both)(engine);                                                        \
  }                                                                                   \
                                                                                      \
 private:                                                                             \
  T first_, second_;

template <class T = double>
class uniform_real_distribution {
 public:
  explicit uniform_real_distribution(T a = 0, T b = 1) : first_(a), second_(b) {}
  template <class Engine>
  T operator()(Engine& engine) const {
    return (T)(engine() - Engine::min) / (1 + (T)(Engine::max - Engine::min)) * (second_ - first_) +
           first_;
  }
  T min() const { return first_; }
  T max() const { return second_; }
  __DISTRIBUTION(uniform_real_distribution, a, b)
};

template <class T = int>
class uniform_int_distribution {
 public:
  explicit uniform_int_distribution(T a = 0, T b = std::numeric_limits<T>::max())
      : first_(a), second_(b) {}
  template <class Engine>
  T operator()(Engine& engine) const {
    return (T)uniform_real_distribution<double>(first_, second_ + 1.0)(engine);
  }
  T min() const { return first_; }
  T max() const { return second_; }
  __DISTRIBUTION(uniform_int_distribution, a, b)
};

// By the inverse of the cumulative distribution, from the nearer tail.
template <class T = double>
class normal_distribution {
 public:
  explicit normal_distribution(T mean = 0, T stddev = 1) : first_(mean), second_(stddev) {}
  template <class Engine>
  T operator()(Engine& engine) const {
    constexpr auto range = Engine::max - Engine::min;
    const T step = 1.0 / range;
    const auto drawn = engine() - Engine::min;
    const bool upper = drawn > range / 2;
    const T tail = (upper ? range - drawn : drawn) * step + step / 2;
    return first_ + second_ * (T)(upper ? M_SQRT2 : -M_SQRT2) * (T)::erfcinv(2 * tail);
  }
  __DISTRIBUTION(normal_distribution, mean, stddev)
};

}  // namespace random

using random::default_random_engine, random::minstd_rand, random::minstd_rand0, random::taus88;
using random::discard_block_engine, random::linear_congruential_engine, random::xor_combine_engine;
using random::linear_feedback_shift_engine, random::subtract_with_carry_engine;
using random::normal_distribution, random::uniform_int_distribution;
using random::ranlux24, random::ranlux24_base, random::ranlux48, random::ranlux48_base;
using random::uniform_real_distribution;

}  // namespace thrust
