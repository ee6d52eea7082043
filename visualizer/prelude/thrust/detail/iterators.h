// The fancy iterators, which compute their elements or pass them on.
#pragma once

#include <thrust/detail/adaptor.h>

#include <tuple>

namespace thrust {
namespace detail {

// A lambda cannot be assigned to, but an iterator that holds one can.
template <class F>
struct assignable {
  assignable() {}
  assignable(const F& function) : call(function) {}
  assignable(const assignable&) = default;
  assignable& operator=(const assignable& other) {
    if (this != &other) call.~F(), new (&call) F(other.call);
    return *this;
  }

  mutable F call;
};

// A reference is kept only if it cannot be to a temporary.
template <class F, class Argument, class Result = std::invoke_result_t<F&, Argument>>
using result_t =
    conditional_t<std::is_lvalue_reference_v<Result> && std::is_lvalue_reference_v<Argument>,
                  Result, decay_t<Result>>;

// What an output iterator's `*` gives: assigning to it calls `store`.
template <class It>
struct output_proxy {
  template <class T>
  const output_proxy& operator=(const T& value) const {
    return iterator.store(index, value), *this;
  }
  const output_proxy& operator=(const output_proxy& other) const {
    return *this = other.iterator.load(other.index);
  }
  operator typename decay_t<It>::value_type() const { return iterator.load(index); }

  It iterator;
  ptrdiff_t index;
};

struct discarded {
  discarded() = default;
  template <class T>
  discarded(const T&) {}
  template <class T>
  void operator=(const T&) {}
};

}  // namespace detail

template <class T, class System = use_default, class Traversal = use_default,
          class Difference = use_default>
class counting_iterator
    : public detail::adaptor<counting_iterator<T, System, Traversal, Difference>, T, T, T,
                             detail::memory_of_system<System, detail::in_no_memory>> {
 public:
  counting_iterator() {}
  explicit counting_iterator(T first) { this->base_ = first; }

  T operator[](ptrdiff_t index) const { return this->base_ + index; }
  T raw(ptrdiff_t index) const { return this->base_ + index; }
  ptrdiff_t distance_to(const counting_iterator& other) const {
    return (ptrdiff_t)other.base() - (ptrdiff_t)this->base_;
  }
};

template <class T, class Index = use_default, class System = use_default>
class constant_iterator
    : public detail::adaptor<constant_iterator<T, Index, System>, ptrdiff_t, T, T,
                             detail::memory_of_system<System, detail::in_no_memory>> {
 public:
  constant_iterator() : value_() {}
  explicit constant_iterator(const T& value, ptrdiff_t index = 0) : value_(value) {
    this->base_ = index;
  }

  const T& value() const { return value_; }
  T operator[](ptrdiff_t) const { return value_; }
  T raw(ptrdiff_t) const { return value_; }

 private:
  T value_;
};

template <class System = use_default>
class discard_iterator
    : public detail::adaptor<discard_iterator<System>, ptrdiff_t, detail::discarded,
                             detail::discarded,
                             detail::memory_of_system<System, detail::in_no_memory>> {
 public:
  discard_iterator(ptrdiff_t index = 0) { this->base_ = index; }

  detail::discarded operator[](ptrdiff_t) const { return {}; }
  detail::discarded raw(ptrdiff_t) const { return {}; }
};

#define __TRANSFORM_ADAPTOR                                                                      \
  detail::adaptor<                                                                               \
      transform_iterator<F, It, Reference, Value>, It,                                           \
      detail::or_default<Value, std::decay_t<detail::result_t<F, detail::raw_reference_t<It>>>>, \
      detail::or_default<Reference,                                                              \
                         std::decay_t<detail::result_t<F, detail::raw_reference_t<It>>>>,        \
      detail::memories_of<It>>

template <class F, class It, class Reference = use_default, class Value = use_default>
class transform_iterator : public __TRANSFORM_ADAPTOR {
 public:
  transform_iterator() {}
  explicit transform_iterator(const It& base) : __TRANSFORM_ADAPTOR(base) {}
  transform_iterator(const It& base, F function) : __TRANSFORM_ADAPTOR(base), function_(function) {}

  F functor() const { return function_.call; }
  typename transform_iterator::reference operator[](ptrdiff_t index) const {
    if constexpr ((detail::memories_of<It> & detail::in_device_memory) == 0) {
      return raw(index);
    } else {
      if (__on_device()) return raw(index);
      detail::value_t<It> copy = this->base_[index];
      if constexpr (std::is_lvalue_reference_v<detail::raw_reference_t<It>>) {
        return function_.call(copy);
      } else {
        return call_with_copy(copy, 0, index);
      }
    }
  }
  detail::or_default<Reference, detail::result_t<F, detail::raw_reference_t<It>>> raw(
      ptrdiff_t index) const {
    return function_.call(detail::at(this->base_, index));
  }

 private:
  // A functor that takes a zip's references cannot be given copies.
  template <class Copy>
  auto call_with_copy(Copy& copy, int, ptrdiff_t) const -> decltype(std::declval<F&>()(copy)) {
    return function_.call(copy);
  }
  template <class Copy>
  decltype(auto) call_with_copy(Copy&, long, ptrdiff_t index) const {
    return raw(index);
  }

  detail::assignable<F> function_;
};

template <class Elements, class Indices>
class permutation_iterator
    : public detail::adaptor<permutation_iterator<Elements, Indices>, Indices,
                             detail::value_t<Elements>, detail::reference_t<Elements>,
                             detail::memories_of<Elements, Indices>> {
 public:
  permutation_iterator() {}
  permutation_iterator(Elements elements, Indices indices)
      : permutation_iterator::adaptor(indices), elements_(elements) {}

  detail::reference_t<Elements> operator[](ptrdiff_t index) const {
    return elements_[(detail::value_t<Indices>)this->base_[index]];
  }
  decltype(auto) raw(ptrdiff_t index) const {
    return detail::at(elements_, detail::at(this->base_, index));
  }

 private:
  Elements elements_;
};

template <class It>
class reverse_iterator : public detail::adaptor<reverse_iterator<It>, It, detail::value_t<It>,
                                                detail::reference_t<It>, detail::memories_of<It>> {
 public:
  reverse_iterator() {}
  explicit reverse_iterator(It end) : reverse_iterator::adaptor(end) {}
  template <class Other>
  reverse_iterator(const reverse_iterator<Other>& other)
      : reverse_iterator::adaptor(other.base()) {}

  detail::reference_t<It> operator[](ptrdiff_t index) const { return this->base_[-1 - index]; }
  decltype(auto) raw(ptrdiff_t index) const { return detail::at(this->base_, -1 - index); }
  void advance(ptrdiff_t steps) { this->base_ = this->base_ - steps; }
  template <class Other>
  ptrdiff_t distance_to(const Other& other) const {
    return this->base_ - other.base();
  }
};

template <class Tuple>
class zip_iterator;

template <class... Its>
class zip_iterator<std::tuple<Its...>>
    : public detail::iterator_operators<
          zip_iterator<std::tuple<Its...>>, std::tuple<detail::value_t<Its>...>,
          std::tuple<detail::reference_t<Its>...>, detail::memories_of<Its...>> {
 public:
  typedef std::tuple<Its...> iterator_tuple;

  zip_iterator() {}
  zip_iterator(const iterator_tuple& iterators) : iterators_(iterators) {}
  zip_iterator(Its... iterators) : iterators_(iterators...) {}
  template <class... Others>
  zip_iterator(const zip_iterator<std::tuple<Others...>>& other)
      : iterators_(other.get_iterator_tuple()) {}

  const iterator_tuple& get_iterator_tuple() const { return iterators_; }
  auto operator[](ptrdiff_t index) const { return elements(index, Each()); }
  auto raw(ptrdiff_t index) const { return raw_elements(index, Each()); }
  void advance(ptrdiff_t steps) { advance_each(steps, Each()); }
  template <class Other>
  ptrdiff_t distance_to(const Other& other) const {
    return other.get_iterator_tuple().first - iterators_.first;
  }

 private:
  typedef std::index_sequence_for<Its...> Each;

  template <size_t... each>
  auto elements(ptrdiff_t index, std::index_sequence<each...>) const {
    return std::tuple<detail::reference_t<Its>...>(std::get<each>(iterators_)[index]...);
  }
  template <size_t... each>
  auto raw_elements(ptrdiff_t index, std::index_sequence<each...>) const {
    return std::tuple<detail::raw_reference_t<Its>...>(
        detail::at(std::get<each>(iterators_), index)...);
  }
  template <size_t... each>
  void advance_each(ptrdiff_t steps, std::index_sequence<each...>) {
    ((std::get<each>(iterators_) += steps), ...);
  }

  iterator_tuple iterators_;
};

// The rest of an iterator that has `store`. An algorithm's iterator outlives the proxy, and so need
// not be copied into it.
#define __INDEXED_BY_PROXY(Self)                                                          \
  detail::output_proxy<Self> operator[](ptrdiff_t index) const { return {*this, index}; } \
  detail::output_proxy<const Self&> raw(ptrdiff_t index) const { return {*this, index}; }

template <class F, class It>
class transform_output_iterator
    : public detail::adaptor<transform_output_iterator<F, It>, It, detail::value_t<It>,
                             detail::output_proxy<transform_output_iterator<F, It>>,
                             detail::memories_of<It>> {
 public:
  transform_output_iterator(const It& base, F function)
      : transform_output_iterator::adaptor(base), function_(function) {}

  __INDEXED_BY_PROXY(transform_output_iterator)
  template <class T>
  void store(ptrdiff_t index, const T& value) const {
    this->base_[index] = function_.call(value);
  }

 private:
  detail::assignable<F> function_;
};

template <class In, class Out, class It>
class transform_input_output_iterator
    : public detail::adaptor<transform_input_output_iterator<In, Out, It>, It,
                             std::decay_t<std::invoke_result_t<In&, detail::value_t<It>>>,
                             detail::output_proxy<transform_input_output_iterator<In, Out, It>>,
                             detail::memories_of<It>> {
 public:
  transform_input_output_iterator(const It& base, In in, Out out)
      : transform_input_output_iterator::adaptor(base), in_(in), out_(out) {}

  __INDEXED_BY_PROXY(transform_input_output_iterator)
  auto load(ptrdiff_t index) const { return in_.call((detail::value_t<It>)this->base_[index]); }
  void store(ptrdiff_t index,
             const typename transform_input_output_iterator::value_type& value) const {
    this->base_[index] = out_.call(value);
  }

 private:
  detail::assignable<In> in_;
  detail::assignable<Out> out_;
};

template <class F, class System = use_default, class Difference = ptrdiff_t>
class tabulate_output_iterator
    : public detail::adaptor<tabulate_output_iterator<F, System, Difference>, ptrdiff_t,
                             detail::discarded,
                             detail::output_proxy<tabulate_output_iterator<F, System, Difference>>,
                             detail::memory_of_system<System, detail::in_no_memory>> {
 public:
  tabulate_output_iterator(F function) : function_(function) {}

  __INDEXED_BY_PROXY(tabulate_output_iterator)
  template <class T>
  void store(ptrdiff_t index, const T& value) const {
    function_.call(this->base_ + index, value);
  }

 private:
  detail::assignable<F> function_;
};

// clang-format off
template <class T> auto make_counting_iterator(T first) { return counting_iterator<T>(first); }
template <class T> auto make_constant_iterator(T value, ptrdiff_t index = 0) { return constant_iterator<T>(value, index); }
inline discard_iterator<> make_discard_iterator(ptrdiff_t index = 0) { return index; }
template <class F, class It> auto make_transform_iterator(It base, F function) { return transform_iterator<F, It>(base, function); }
template <class Elements, class Indices>
auto make_permutation_iterator(Elements elements, Indices indices) { return permutation_iterator<Elements, Indices>(elements, indices); }
template <class It> auto make_reverse_iterator(It end) { return reverse_iterator<It>(end); }
template <class... Its> auto make_zip_iterator(std::tuple<Its...> iterators) { return zip_iterator<std::tuple<Its...>>(iterators); }
template <class... Its> auto make_zip_iterator(Its... iterators) { return zip_iterator<std::tuple<Its...>>(iterators...); }
template <class F, class It> auto make_transform_output_iterator(It base, F function) { return transform_output_iterator<F, It>(base, function); }
template <class In, class Out, class It>
auto make_transform_input_output_iterator(It base, In in, Out out) { return transform_input_output_iterator<In, Out, It>(base, in, out); }
template <class F> auto make_tabulate_output_iterator(F function) { return tabulate_output_iterator<F>(function); }
// clang-format on

}  // namespace thrust

template <class... Its>
auto __deduce_zip_iterator(Its... iterators) {
  return thrust::make_zip_iterator(iterators...);
}
