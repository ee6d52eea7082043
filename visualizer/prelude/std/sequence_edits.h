// The members that a deque and a list make from their ends, and from inserting a range.
#pragma once

#define __EDITS_OF_SEQUENCE(Self, Place)                                     \
  __host__ Place insert(Place place, size_t count, const T& value) {         \
    const Self copies(count, value);                                         \
    return insert(place, copies.begin(), copies.end());                      \
  }                                                                          \
  __host__ Place insert(Place place, initializer_list<T> values) {           \
    return insert(place, values.begin(), values.end());                      \
  }                                                                          \
  template <class A, class B>                                                \
  __host__ void assign(A first_or_count, B last_or_value) {                  \
    *this = Self(first_or_count, last_or_value);                             \
  }                                                                          \
  __host__ void assign(initializer_list<T> values) { *this = Self(values); } \
  __host__ void resize(size_t count) {                                       \
    while (this->size() > count) pop_back();                                 \
    while (this->size() < count) emplace_back();                             \
  }                                                                          \
  __host__ void resize(size_t count, const T& value) {                       \
    while (this->size() > count) pop_back();                                 \
    while (this->size() < count) emplace_back(value);                        \
  }
