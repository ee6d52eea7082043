// The algorithms that take a whole range, without projections. There are no views.
#pragma once

#include <algorithm>

namespace std::ranges {

#define __TAKES_RANGE(name)                                             \
  template <class Range, class... Arguments>                            \
    requires requires(Range& range) { std::begin(range); }              \
  __host__ auto name(Range&& range, Arguments... arguments) {           \
    return std::name(std::begin(range), std::end(range), arguments...); \
  }
// clang-format off
__TAKES_RANGE(fill) __TAKES_RANGE(generate) __TAKES_RANGE(for_each) __TAKES_RANGE(copy)
__TAKES_RANGE(transform) __TAKES_RANGE(sort) __TAKES_RANGE(stable_sort) __TAKES_RANGE(reverse)
__TAKES_RANGE(find) __TAKES_RANGE(find_if) __TAKES_RANGE(count) __TAKES_RANGE(count_if)
__TAKES_RANGE(all_of) __TAKES_RANGE(any_of) __TAKES_RANGE(none_of) __TAKES_RANGE(is_sorted)
__TAKES_RANGE(min_element) __TAKES_RANGE(max_element)

template <class One, class Other>
__host__ bool equal(const One& one, const Other& other) {
  return std::size(one) == std::size(other) &&
         std::equal(std::begin(one), std::end(one), std::begin(other));
}
// clang-format on

}  // namespace std::ranges
