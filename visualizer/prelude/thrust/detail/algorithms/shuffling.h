// Shuffles, in the order that Thrust gives for the same generator. The method is the "bijective
// shuffle" of Mitchell and others: encrypt each index, and keep those that fall inside the range.
#pragma once

#include <thrust/detail/algorithms/copying.h>

namespace thrust {
namespace algorithms {

// A permutation of the numbers below a power of two, by rounds of a Philox-like cipher.
class index_cipher {
 public:
  template <class Generator>
  index_cipher(long count, Generator& generator) {
    int bits = 4;
    while (1L << bits < count) ++bits;
    high_bits_ = bits / 2;
    low_bits_ = bits - high_bits_;
    for (unsigned& key : keys_) key = generator();
  }

  long size() const { return 1L << (high_bits_ + low_bits_); }

  long operator()(long index) const {
    const int high_bits = high_bits_, low_bits = low_bits_, spare = low_bits - high_bits;
    const unsigned high_mask = ~(~0u << high_bits), low_mask = ~(~0u << low_bits);
    unsigned high = index >> low_bits, low = index & low_mask;
    for (const unsigned key : keys_) {
      const unsigned long product = 0xD2B74407B1CE6E93 * high;
      high = ((unsigned)(product >> 32) ^ key ^ low) & high_mask;
      low = ((unsigned)product << spare | low >> high_bits) & low_mask;
    }
    return (long)high << low_bits | low;
  }

 private:
  int high_bits_, low_bits_;
  unsigned keys_[24];
};

template <class Run, class It, class Out, class Generator>
void shuffle_copy(Run& run, It first, It last, Out out, Generator&& generator) {
  const long count = last - first;
  const index_cipher cipher(count, generator);
  const marks inside = run.mark(cipher.size(), [=](long i) { return cipher(i) < count; });
  run.each(inside.size, [=](long i) mutable {
    if (inside.has(i)) at(out, inside.rank(i)) = at(first, cipher(i));
  });
}

template <class Run, class It, class Generator>
void shuffle(Run& run, It first, It last, Generator&& generator) {
  const value_t<It>* items = algorithms::copy_of(run, first, last - first);
  algorithms::shuffle_copy(run, items, items + (last - first), first, generator);
}

}  // namespace algorithms

// clang-format off
__THRUST_ALGORITHM(shuffle, "first, last, generator")
__THRUST_ALGORITHM(shuffle_copy, "first, last, out, generator")
// clang-format on

}  // namespace thrust
