// Tuples, function objects, and the placeholders from which `_1 * 2 + _2` makes one.
#pragma once

#include <thrust/detail/adaptor.h>

#include <cuda/functional>
#include <cuda/std/tuple>

namespace thrust {

using ::cuda::maximum, ::cuda::minimum;
using ::cuda::std::advance, ::cuda::std::distance, ::cuda::std::next, ::cuda::std::prev;
using ::cuda::std::get, ::cuda::std::make_pair, ::cuda::std::make_tuple, ::cuda::std::tie;
using ::cuda::std::max, ::cuda::std::min, ::cuda::std::not_fn, ::cuda::std::swap;
using std::addressof, std::pair, std::tuple, std::tuple_element, std::tuple_size;
using std::bit_and, std::bit_or, std::bit_xor, std::logical_and, std::logical_not, std::logical_or;
using std::divides, std::minus, std::modulus, std::multiplies, std::negate, std::plus;
using std::equal_to, std::greater, std::greater_equal, std::less, std::less_equal,
    std::not_equal_to;

// clang-format off
template <class T = void> struct square { T operator()(const T& x) const { return x * x; } };
template <> struct square<void> { template <class T> auto operator()(const T& x) const { return x * x; } };
template <class T = void, class U = void> struct project1st { template <class A, class B> A operator()(const A& a, const B&) const { return a; } };
template <class T = void, class U = void> struct project2nd { template <class A, class B> B operator()(const A&, const B& b) const { return b; } };

// Older books and tutorials are full of these.
template <class Argument, class Result> struct [[deprecated("prelude-removed-base")]] unary_function {
  typedef Argument argument_type;
  typedef Result result_type;
};
template <class First, class Second, class Result> struct [[deprecated("prelude-removed-base")]] binary_function {
  typedef First first_argument_type;
  typedef Second second_argument_type;
  typedef Result result_type;
};
template <class T = void> struct [[deprecated("prelude-removed-for-name cuda::std::identity")]] identity {
  template <class U> std::conditional_t<std::is_void_v<T>, U, T> operator()(const U& x) const { return x; }
};
template <class F> [[deprecated("prelude-removed-for-name thrust::not_fn")]] auto not1(F function) { return thrust::not_fn(function); }
template <class F> [[deprecated("prelude-removed-for-name thrust::not_fn")]] auto not2(F function) { return thrust::not_fn(function); }
// clang-format on

// Calls a function with the members of a zip iterator's tuple.
template <class F>
class zip_function {
 public:
  zip_function() {}
  zip_function(F function) : function_(function) {}

  template <class Tuple>
  decltype(auto) operator()(Tuple&& members) const {
    return std::apply(function_, members);
  }
  F& underlying_function() const { return function_; }

 private:
  mutable F function_;
};

template <class F>
zip_function<F> make_zip_function(F function) {
  return function;
}

namespace placeholders {

struct __expression {};

template <int position>
struct __argument : __expression {
  template <class First, class... Rest>
  auto& operator()(First&& first, Rest&&... rest) const {
    if constexpr (position == 0) {
      return first;
    } else {
      return __argument<position - 1>()(rest...);
    }
  }
};

template <class T>
struct __constant {
  template <class... Arguments>
  const T& operator()(Arguments&&...) const {
    return value;
  }

  T value;
};

template <class T>
constexpr bool __is_expression = __is_base_of(__expression, T);
// An element of a device vector is fetched once, when the expression is made.
template <class T>
using __operand = std::conditional_t<__is_expression<T>, T,
                                     __constant<std::decay_t<typename detail::unwrapped<T>::type>>>;

template <class Op, class A>
struct __unary : __expression {
  explicit __unary(const A& a) : a(a) {}
  template <class... Arguments>
  auto operator()(Arguments&&... arguments) const {
    return Op::apply(a(arguments...));
  }

  A a;
};

template <class Op, class A, class B>
struct __binary : __expression {
  __binary(const A& a, const B& b) : a{a}, b{b} {}
  template <class... Arguments>
  auto operator()(Arguments&&... arguments) const {
    return Op::apply(a(arguments...), b(arguments...));
  }

  __operand<A> a;
  __operand<B> b;
};

// clang-format off
#define __UNARY_PLACEHOLDER(name, op) \
  struct name { template <class A> static auto apply(A&& a) { return op a; } }; \
  template <class A, std::enable_if_t<__is_expression<A>, int> = 0> \
  auto operator op(const A& a) { return __unary<name, A>(a); }
#define __POSTFIX_PLACEHOLDER(name, op) \
  struct name { template <class A> static auto apply(A&& a) { return a op; } }; \
  template <class A, std::enable_if_t<__is_expression<A>, int> = 0> \
  auto operator op(const A& a, int) { return __unary<name, A>(a); }
#define __BINARY_PLACEHOLDER(name, op) \
  struct name { template <class A, class B> static auto apply(A&& a, B&& b) { return a op b; } }; \
  template <class A, class B, std::enable_if_t<__is_expression<A> || __is_expression<B>, int> = 0> \
  auto operator op(const A& a, const B& b) { return __binary<name, A, B>(a, b); }

__UNARY_PLACEHOLDER(__negate, -) __UNARY_PLACEHOLDER(__promote, +) __UNARY_PLACEHOLDER(__not, !)
__UNARY_PLACEHOLDER(__invert, ~) __UNARY_PLACEHOLDER(__increment, ++) __UNARY_PLACEHOLDER(__decrement, --)
__BINARY_PLACEHOLDER(__plus, +) __BINARY_PLACEHOLDER(__minus, -) __BINARY_PLACEHOLDER(__times, *)
__BINARY_PLACEHOLDER(__over, /) __BINARY_PLACEHOLDER(__modulo, %) __BINARY_PLACEHOLDER(__bit_and, &)
__BINARY_PLACEHOLDER(__bit_or, |) __BINARY_PLACEHOLDER(__bit_xor, ^) __BINARY_PLACEHOLDER(__left, <<)
__BINARY_PLACEHOLDER(__right, >>) __BINARY_PLACEHOLDER(__both, &&) __BINARY_PLACEHOLDER(__either, ||)
__BINARY_PLACEHOLDER(__equal, ==) __BINARY_PLACEHOLDER(__unequal, !=) __BINARY_PLACEHOLDER(__below, <)
__BINARY_PLACEHOLDER(__above, >) __BINARY_PLACEHOLDER(__at_most, <=) __BINARY_PLACEHOLDER(__at_least, >=)
__BINARY_PLACEHOLDER(__add_to, +=) __BINARY_PLACEHOLDER(__take_from, -=) __BINARY_PLACEHOLDER(__scale, *=)
__BINARY_PLACEHOLDER(__shrink, /=) __BINARY_PLACEHOLDER(__wrap, %=) __BINARY_PLACEHOLDER(__mask, &=)
__BINARY_PLACEHOLDER(__set, |=) __BINARY_PLACEHOLDER(__flip, ^=)
__BINARY_PLACEHOLDER(__move_left, <<=) __BINARY_PLACEHOLDER(__move_right, >>=)
__POSTFIX_PLACEHOLDER(__then_increment, ++) __POSTFIX_PLACEHOLDER(__then_decrement, --)

struct __assign { template <class A, class B> static auto apply(A&& a, B&& b) { return a = b; } };
// clang-format on

template <int position>
struct __placeholder : __argument<position> {
  template <class T>
  auto operator=(const T& value) const {
    return __binary<__assign, __placeholder, T>(*this, value);
  }
};

constexpr __placeholder<0> _1 = {};
constexpr __placeholder<1> _2 = {};
constexpr __placeholder<2> _3 = {};
constexpr __placeholder<3> _4 = {};

}  // namespace placeholders
}  // namespace thrust
