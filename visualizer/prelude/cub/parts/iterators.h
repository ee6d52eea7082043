// CUB's iterators, most of which CUDA 13 gave up for Thrust's. Each is a position, and a rule that
// gives the element there.
#pragma once

#include <cub/parts/types.h>

namespace cub {
namespace detail {

template <class Self, class Value>
struct position {
  typedef Value value_type;
  typedef Value reference;
  typedef Value* pointer;
  typedef ptrdiff_t difference_type;
  typedef std::random_access_iterator_tag iterator_category;

  ptrdiff_t index = 0;

  decltype(auto) operator[](ptrdiff_t offset) const { return self().at(index + offset); }
  decltype(auto) operator*() const { return self().at(index); }
  Self& operator+=(ptrdiff_t offset) { return index += offset, (Self&)*this; }
  Self& operator-=(ptrdiff_t offset) { return *this += -offset; }
  Self& operator++() { return *this += 1; }
  Self operator++(int) { return ++*this - 1; }
  Self operator+(ptrdiff_t offset) const { return Self(self()) += offset; }
  Self operator-(ptrdiff_t offset) const { return *this + -offset; }
  ptrdiff_t operator-(const Self& other) const { return index - other.index; }
  bool operator==(const Self& other) const { return index == other.index; }
  bool operator!=(const Self& other) const { return index != other.index; }

 private:
  const Self& self() const { return (const Self&)*this; }
};

template <class Iterator>
using value_of = typename std::iterator_traits<Iterator>::value_type;

struct sink {
  template <class T>
  void operator=(const T&) const {}
};

}  // namespace detail

template <class Iterator, class Offset = ptrdiff_t, class Value = detail::value_of<Iterator>>
struct ArgIndexInputIterator : detail::position<ArgIndexInputIterator<Iterator, Offset, Value>,
                                                KeyValuePair<Offset, Value>> {
  Iterator source;

  ArgIndexInputIterator(Iterator source, ptrdiff_t index = 0) : source(source) { *this += index; }
  KeyValuePair<Offset, Value> at(ptrdiff_t i) const { return {(Offset)i, (Value)source[i]}; }
};

template <CacheLoadModifier modifier, class T, class Offset = ptrdiff_t>
struct CacheModifiedInputIterator
    : detail::position<CacheModifiedInputIterator<modifier, T, Offset>, T> {
  const T* source;

  CacheModifiedInputIterator(const T* source) : source(source) {}
  T at(ptrdiff_t i) const { return source[i]; }
};

template <CacheStoreModifier modifier, class T, class Offset = ptrdiff_t>
struct CacheModifiedOutputIterator
    : detail::position<CacheModifiedOutputIterator<modifier, T, Offset>, T> {
  T* target;

  CacheModifiedOutputIterator(T* target) : target(target) {}
  T& at(ptrdiff_t i) const { return target[i]; }
};

template <class T, class Offset = ptrdiff_t>
struct [[deprecated("prelude-removed-for-name thrust::counting_iterator")]] CountingInputIterator
    : detail::position<CountingInputIterator<T, Offset>, T> {
  T first;

  CountingInputIterator(T first) : first(first) {}
  T at(ptrdiff_t i) const { return first + i; }
};

template <class T, class Offset = ptrdiff_t>
struct [[deprecated("prelude-removed-for-name thrust::constant_iterator")]] ConstantInputIterator
    : detail::position<ConstantInputIterator<T, Offset>, T> {
  T value;

  ConstantInputIterator(T value, Offset index = 0) : value(value) { *this += index; }
  T at(ptrdiff_t) const { return value; }
};

template <class T, class Op, class Iterator, class Offset = ptrdiff_t>
struct [[deprecated("prelude-removed-for-name thrust::transform_iterator")]] TransformInputIterator
    : detail::position<TransformInputIterator<T, Op, Iterator, Offset>, T> {
  Iterator source;
  Op op;

  TransformInputIterator(Iterator source, Op op) : source(source), op(op) {}
  T at(ptrdiff_t i) const { return op(source[i]); }
};

template <class Offset = ptrdiff_t>
struct [[deprecated("prelude-removed-for-name thrust::discard_iterator")]] DiscardOutputIterator
    : detail::position<DiscardOutputIterator<Offset>, detail::sink> {
  DiscardOutputIterator(Offset index = 0) { *this += index; }
  detail::sink at(ptrdiff_t) const { return {}; }
};

}  // namespace cub
