// The steps that every algorithm is made of, done by one thread. parallel.h does the same steps in
// kernels. They know only indices: `read(i)` gives an element, and `write(i, value)` takes one.
#pragma once

#include <thrust/detail/access.h>

namespace thrust::detail {

// clang-format off
// How a scan begins each segment. `value()` gives the initial value.
struct inclusive { static constexpr bool seeded = false, exclusive = false; };
template <class F> struct inclusive_from { static constexpr bool seeded = true, exclusive = false; F value; };
template <class F> struct exclusive_from { static constexpr bool seeded = true, exclusive = true; F value; };

struct unsegmented { bool operator()(long) const { return false; } };
struct write_nothing { template <class T> void operator()(long, const T&) const {} };
template <class T> struct reader { T* items; T& operator()(long i) const { return items[i]; } };
template <class T> struct writer { T* items; void operator()(long i, const T& value) const { items[i] = value; } };
// clang-format on

// Scans the elements from `i` to `end`, and returns their total. `carry` is the total so far, or
// null to go without.
template <class T, class Read, class Op, class Write, class Seed, class Restarts>
T scan_range(long i, long end, const T* carry, Read& read, Op& op, Write& write, Seed& seed,
             Restarts& restarts) {
  const auto extend = [&](const T& before) {
    const T after = op(before, read(i));
    write(i, Seed::exclusive ? before : after);
    return after;
  };
  const auto begin = [&] {
    const T item = read(i);
    write(i, item);
    return item;
  };
  const auto restart = [&] {
    if constexpr (Seed::seeded) {
      return extend(seed.value());
    } else {
      return begin();
    }
  };
  T total = i == 0 || restarts(i) ? restart() : carry != nullptr ? extend(*carry) : begin();
  while (++i < end) {
    if constexpr (!is_same_v<Restarts, unsegmented>) {
      if (restarts(i)) {
        total = restart();
        continue;
      }
    }
    if constexpr (Seed::exclusive) {
      const T before = total;
      total = op(before, read(i));
      write(i, before);
    } else {
      total = op(total, read(i));
      write(i, total);
    }
  }
  return total;
}

// Some of the indices below `size`, as a bit each. It lies in the memory of the run that made it.
struct marks {
  static long words_for(long size) { return size / 32 + 1; }

  bool has(long i) const { return (words[i >> 5] >> (i & 31) & 1) != 0; }
  // How many are below `i`, which may be `size`.
  long rank(long i) const {
    return ranks[i >> 5] + __builtin_popcount(words[i >> 5] & ~(~0u << (i & 31)));
  }
  long count() const { return ranks[words_for(size)]; }

  unsigned* words;
  long* ranks;  // of each word's first bit, and then the count
  long size;
};

// The blocks of memory that one call has taken, to give back when it ends.
struct block_list {
  template <class T>
  T* add(T* block) {
    return blocks[count++] = block, block;
  }

  void* blocks[32];
  int count = 0;
};

class sequential {
 public:
  static constexpr bool is_parallel = false;

  sequential() {}
  sequential(const sequential&) = delete;
  ~sequential() {
    while (taken_.count > 0) ::free(taken_.blocks[--taken_.count]);
  }

  template <class T>
  T* take(long count) {
    return taken_.add((T*)::malloc(count * sizeof(T)));
  }
  template <class T>
  T fetch(const T* place) {
    return *place;
  }

  template <class Body>
  void each(long count, Body body) {
    for (long i = 0; i < count; ++i) body(i);
  }

  template <class T, class Read, class Op>
  T fold(long count, Read read, Op op, T total) {
    for (long i = 0; i < count; ++i) total = op(total, read(i));
    return total;
  }

  // The first index that passes, or `count`.
  template <class Test>
  long find(long count, Test test) {
    long i = 0;
    while (i < count && !test(i)) ++i;
    return i;
  }

  template <class T, class Read, class Op, class Write, class Seed = inclusive,
            class Restarts = unsegmented>
  void scan(long count, Read read, Op op, Write write, Seed seed = {}, Restarts restarts = {}) {
    if (count > 0) detail::scan_range<T>(0, count, nullptr, read, op, write, seed, restarts);
  }

  template <class Keep>
  marks mark(long count, Keep keep) {
    const long words = marks::words_for(count);
    const marks made = {take<unsigned>(words), take<long>(words + 1), count};
    made.ranks[0] = 0;
    for (long word = 0, i = 0; word < words; ++word) {
      unsigned bits = 0;
      for (unsigned bit = 1; bit != 0 && i < count; bit <<= 1, ++i) {
        if (keep(i)) bits |= bit;
      }
      made.words[word] = bits;
      made.ranks[word + 1] = made.ranks[word] + __builtin_popcount(bits);
    }
    return made;
  }

 private:
  block_list taken_;
};

template <class Run>
long count_of(Run& run, const marks& chosen) {
  return run.fetch(chosen.ranks + marks::words_for(chosen.size));
}

}  // namespace thrust::detail
