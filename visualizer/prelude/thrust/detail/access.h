// What the algorithms ask of an iterator: its value type, whose memory it is in, and its elements.
#pragma once

#include <std/basics.h>

namespace thrust {

template <class T>
class device_reference;

// clang-format off
template <class T> T& raw_reference_cast(T& reference) { return reference; }
template <class T> T& raw_reference_cast(const device_reference<T>& reference) { return *reference.address(); }
template <class T> T& raw_reference_cast(device_reference<T>& reference) { return *reference.address(); }
// clang-format on

namespace detail {

using std::conditional_t, std::decay_t, std::declval, std::enable_if_t, std::is_same_v, std::void_t;

// A set of these says where iterators lead. One that only counts leads nowhere.
enum : unsigned { in_no_memory = 0, in_host_memory = 1, in_device_memory = 2 };

// The base of all of Thrust's own iterators.
struct iterator_tag {};

// clang-format off
template <class It> using value_t = typename std::iterator_traits<It>::value_type;
template <class It> using reference_t = decltype(declval<const It&>()[0]);
template <class It> constexpr bool is_own = __is_base_of(iterator_tag, It);

template <class T, class = void> struct is_iterator : std::false_type {};
template <class T> struct is_iterator<T, void_t<decltype(*declval<T&>()), decltype(++declval<T&>())>> : std::true_type {};

template <class T, bool = is_own<T>> struct memory_of { static constexpr unsigned value = is_iterator<T>::value ? in_host_memory : in_no_memory; };
template <class It> struct memory_of<It, true> { static constexpr unsigned value = It::memory; };
template <class... Types> constexpr unsigned memories_of = (0u | ... | memory_of<Types>::value);

// An element, without the proxies through which the host reaches device memory.
template <class T> T& at(T* items, long index) { return items[index]; }
template <class It, enable_if_t<is_own<It>, int> = 0>
decltype(auto) at(const It& items, long index) { return items.raw(index); }
template <class It, enable_if_t<std::is_class_v<It> && !is_own<It>, int> = 0>
decltype(auto) at(const It& items, long index) { return *(items + index); }
template <class It> using raw_reference_t = decltype(detail::at(declval<const It&>(), 0));

// For memory that holds no object yet.
template <class T, class U, enable_if_t<std::is_scalar_v<T>, int> = 0> void construct(T* place, U value) { *place = value; }
template <class T, class U, enable_if_t<!std::is_scalar_v<T>, int> = 0> void construct(T* place, const U& value) { new (place) T(value); }
// clang-format on

// Gives indices to an iterator that takes one step at a time, such as a list's or a stream's. It
// stays where it was last used, so a walk in order is linear.
template <class It>
class cursor : public iterator_tag {
 public:
  typedef value_t<It> value_type;
  static constexpr unsigned memory = in_host_memory;

  explicit cursor(It first) : first_(first), place_(first) {}

  decltype(auto) raw(long index) const {
    if (index < index_) place_ = first_, index_ = 0;
    for (; index_ < index; ++index_) ++place_;
    return *place_;
  }
  decltype(auto) operator*() const { return raw(0); }
  It operator+(long steps) const {
    It place = first_;
    for (; steps > 0; --steps) ++place;
    return place;
  }
  long operator-(const cursor& other) const { return std::distance(other.first_, first_); }

 private:
  It first_;
  mutable It place_;
  mutable long index_ = 0;
};

}  // namespace detail
}  // namespace thrust
