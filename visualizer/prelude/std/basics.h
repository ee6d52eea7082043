// What libstdc++'s containers bring in with them, as does the <cmath> that nvcc always includes.
#pragma once

#include <std/exception.h>

#include <iterator>
#include <limits>

namespace std {

inline namespace literals {
inline namespace chrono_literals {}
inline namespace string_literals {}
}  // namespace literals

enum class byte : unsigned char {};
template <class T>
constexpr T to_integer(byte value) {
  return (T)value;
}

template <class T>
struct allocator {
  typedef T value_type;

  allocator() = default;
  template <class U>
  allocator(const allocator<U>&) {}
  T* allocate(size_t count) { return (T*)__new(count * sizeof(T)); }
  void deallocate(T* memory, size_t) { __delete(memory); }
};

// A device may not call these: nvcc asks for CUDA's own min and max there.
template <class T>
__host__ constexpr const T& min(const T& a, const T& b) {
  return b < a ? b : a;
}

template <class T>
__host__ constexpr const T& max(const T& a, const T& b) {
  return a < b ? b : a;
}

template <class T, class Less>
__host__ constexpr const T& min(const T& a, const T& b, Less before) {
  return before(b, a) ? b : a;
}

template <class T, class Less>
__host__ constexpr const T& max(const T& a, const T& b, Less before) {
  return before(a, b) ? b : a;
}

template <class T>
__host__ constexpr T lerp(T from, T to, T share) {
  return share == 1 ? to : from + share * (to - from);
}

template <class T = void>
struct less {
  constexpr bool operator()(const T& a, const T& b) const { return a < b; }
};

template <>
struct less<void> {
  template <class T, class U>
  constexpr bool operator()(const T& a, const U& b) const {
    return a < b;
  }
};

template <class It, class Out>
Out copy(It first, It last, Out out) {
  typedef decay_t<decltype(*first)> T;
  if constexpr (is_pointer<It>::value && is_same<Out, T*>::value && __is_plain<T>::value) {
    memmove(out, first, (last - first) * sizeof(T));
    return out + (last - first);
  } else {
    for (; first != last; ++first, ++out) *out = *first;
    return out;
  }
}

template <class It, class Out>
Out copy_n(It first, size_t count, Out out) {
  if constexpr (is_pointer<It>::value) {
    return std::copy(first, first + count, out);
  } else {
    for (; count > 0; --count, ++first, ++out) *out = *first;
    return out;
  }
}

template <class It, class T>
void fill(It first, It last, const T& value) {
  if constexpr (is_pointer<It>::value && __is_plain<remove_pointer_t<It>>::value) {
    // Doubling the filled part takes a few bulk copies in place of a store for each element.
    const size_t count = last - first;
    if (count > 0) *first = value;
    for (size_t done = 1; done < count; done *= 2) {
      memcpy(first + done, first, (done < count - done ? done : count - done) * sizeof *first);
    }
  } else {
    for (; first != last; ++first) *first = value;
  }
}

template <class It, class T>
It fill_n(It first, size_t count, const T& value) {
  if constexpr (is_pointer<It>::value) {
    std::fill(first, first + count, value);
    return first + count;
  } else {
    for (; count > 0; --count, ++first) *first = value;
    return first;
  }
}

template <class It, class Other>
bool equal(It first, It last, Other other) {
  for (; first != last; ++first, ++other) {
    if (!(*first == *other)) return false;
  }
  return true;
}

template <class It, class Other>
bool lexicographical_compare(It first, It last, Other other, Other other_last) {
  for (; first != last && other != other_last; ++first, ++other) {
    if (*first < *other) return true;
    if (*other < *first) return false;
  }
  return other != other_last;
}

#define __COMPARED_BY_ELEMENT(Self)                                                  \
  bool operator==(const Self& other) const {                                         \
    return size() == other.size() && std::equal(begin(), end(), other.begin());      \
  }                                                                                  \
  bool operator<(const Self& other) const {                                          \
    return std::lexicographical_compare(begin(), end(), other.begin(), other.end()); \
  }                                                                                  \
  __ORDERING_FOR(Self)

// Only <algorithm> gives these their names, which a program without it may use for its own.
template <class It>
void __reverse(It first, It last) {
  for (; first != last && first != --last; ++first) std::swap(*first, *last);
}

template <class It>
It __rotate(It first, It middle, It last) {
  std::__reverse(first, middle);
  std::__reverse(middle, last);
  std::__reverse(first, last);
  return first + (last - middle);
}

}  // namespace std
