// The operators that all of Thrust's iterators share, and the two classes from which a program
// derives its own.
#pragma once

#include <thrust/detail/access.h>

namespace thrust {

struct use_default {};
struct any_system_tag {};
struct host_system_tag {};
struct device_system_tag {};
struct forward_traversal_tag {};
struct bidirectional_traversal_tag : forward_traversal_tag {};
struct random_access_traversal_tag : bidirectional_traversal_tag {};

// A program's iterator befriends this, and keeps its few steps private.
class iterator_core_access {
 public:
  // clang-format off
  template <class It> static decltype(auto) dereference(const It& it) { return it.dereference(); }
  template <class It> static void advance(It& it, ptrdiff_t steps) { it.advance(steps); }
  template <class It, class Other> static ptrdiff_t distance(const It& from, const Other& to) { return from.distance_to(to); }
  // clang-format on
};

namespace detail {

template <class Given, class Default>
using or_default = conditional_t<is_same_v<Given, use_default>, Default, Given>;

template <class System, unsigned otherwise>
constexpr unsigned memory_of_system = is_same_v<System, host_system_tag>     ? in_host_memory
                                      : is_same_v<System, device_system_tag> ? in_device_memory
                                      : is_same_v<System, any_system_tag>    ? in_no_memory
                                                                             : otherwise;

// `Self` has `advance`, `distance_to`, `operator[]`, and `raw`, which is `[]` without proxies.
template <class Self, class Value, class Reference, unsigned where>
class iterator_operators : public iterator_tag {
 public:
  typedef std::remove_cv_t<Value> value_type;
  typedef Reference reference;
  typedef Value* pointer;
  typedef ptrdiff_t difference_type;
  typedef std::random_access_iterator_tag iterator_category;
  static constexpr unsigned memory = where;

  Reference operator*() const { return self()[0]; }
  Self& operator+=(ptrdiff_t steps) {
    return iterator_core_access::advance(*static_cast<Self*>(this), steps),
           *static_cast<Self*>(this);
  }
  Self& operator-=(ptrdiff_t steps) { return *this += -steps; }
  Self& operator++() { return *this += 1; }
  Self& operator--() { return *this += -1; }
  Self operator++(int) { return ++*this - 1; }
  Self operator--(int) { return --*this + 1; }
  Self operator+(ptrdiff_t steps) const { return Self(self()) += steps; }
  Self operator-(ptrdiff_t steps) const { return Self(self()) += -steps; }
  friend Self operator+(ptrdiff_t steps, const Self& it) { return it + steps; }

#define __BETWEEN_ITERATORS(Result, op, test)                   \
  template <class Other, enable_if_t<is_own<Other>, int> = 0>   \
  Result operator op(const Other& other) const {                \
    return -iterator_core_access::distance(self(), other) test; \
  }
  __BETWEEN_ITERATORS(ptrdiff_t, -, )
  __BETWEEN_ITERATORS(bool, ==, == 0)
  __BETWEEN_ITERATORS(bool, !=, != 0)
  __BETWEEN_ITERATORS(bool, <, < 0)
  __BETWEEN_ITERATORS(bool, >, > 0)
  __BETWEEN_ITERATORS(bool, <=, <= 0)
  __BETWEEN_ITERATORS(bool, >=, >= 0)

 protected:
  const Self& self() const { return *static_cast<const Self*>(this); }
};

// An iterator that moves as its base does, which is another iterator or a number.
template <class Self, class Base, class Value, class Reference, unsigned where>
class adaptor : public iterator_operators<Self, Value, Reference, where> {
 public:
  typedef Base base_type;

  adaptor() : base_() {}
  explicit adaptor(const Base& base) : base_(base) {}

  const Base& base() const { return base_; }
  void advance(ptrdiff_t steps) { base_ = base_ + steps; }
  template <class Other>
  ptrdiff_t distance_to(const Other& other) const {
    return other.base() - base_;
  }

 protected:
  Base base_;
};

// clang-format off
template <class Reference> struct unwrapped { typedef Reference type; };
template <class T> struct unwrapped<device_reference<T>> { typedef T& type; };
template <class T> T&& unwrap(T&& value) { return static_cast<T&&>(value); }
template <class T> T& unwrap(device_reference<T>&& value) { return *value.address(); }
// clang-format on

// A program's iterator has `dereference` in place of `[]` and `raw`.
#define __INDEXED_BY_DEREFERENCE                                                                \
  typename iterator_operators::reference operator[](ptrdiff_t steps) const {                    \
    return iterator_core_access::dereference(this->self() + steps);                             \
  }                                                                                             \
  typename detail::unwrapped<typename iterator_operators::reference>::type raw(ptrdiff_t steps) \
      const {                                                                                   \
    return detail::unwrap((*this)[steps]);                                                      \
  }

}  // namespace detail

template <class Self, class Value, class System, class Traversal, class Reference,
          class Difference = ptrdiff_t>
class iterator_facade
    : public detail::iterator_operators<Self, Value, Reference,
                                        detail::memory_of_system<System, detail::in_no_memory>> {
 public:
  __INDEXED_BY_DEREFERENCE
};

template <class Self, class Base, class Value = use_default, class System = use_default,
          class Traversal = use_default, class Reference = use_default,
          class Difference = use_default>
class iterator_adaptor
    : public detail::adaptor<Self, Base, detail::or_default<Value, detail::value_t<Base>>,
                             detail::or_default<Reference, detail::reference_t<Base>>,
                             detail::memory_of_system<System, detail::memories_of<Base>>> {
 public:
  iterator_adaptor() {}
  explicit iterator_adaptor(const Base& base) { this->base_ = base; }

  decltype(auto) dereference() const { return *this->base_; }
  __INDEXED_BY_DEREFERENCE

 protected:
  const Base& base_reference() const { return this->base_; }
  Base& base_reference() { return this->base_; }
};

// clang-format off
using std::iterator_traits;
template <class It> struct iterator_value { typedef detail::value_t<It> type; };
template <class It> struct iterator_reference { typedef detail::reference_t<It> type; };
template <class It> struct iterator_pointer { typedef typename iterator_traits<It>::pointer type; };
template <class It> struct iterator_difference { typedef ptrdiff_t type; };
template <class It> struct iterator_traversal { typedef random_access_traversal_tag type; };
template <class It> struct iterator_system {
  typedef std::conditional_t<detail::memories_of<It> == detail::in_no_memory, any_system_tag,
          std::conditional_t<detail::memories_of<It> == detail::in_host_memory, host_system_tag, device_system_tag>> type;
};
template <class It> using iterator_value_t = typename iterator_value<It>::type;
template <class It> using iterator_reference_t = typename iterator_reference<It>::type;
template <class It> using iterator_difference_t = ptrdiff_t;
template <class It> using iterator_system_t = typename iterator_system<It>::type;
// clang-format on

}  // namespace thrust
