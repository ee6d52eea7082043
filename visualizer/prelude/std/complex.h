// The class `complex` and its functions. `std`, `cuda::std` and `thrust` each have their own, so
// this is included inside each, with __COMPLEX_SIDES and __COMPLEX_ALIGNMENT defined.

using ::abs, ::cos, ::cosh, ::exp, ::log, ::log10, ::pow, ::sin, ::sinh, ::sqrt, ::tan, ::tanh;
using ::acos, ::acosh, ::asin, ::asinh, ::atan, ::atanh;

template <class T>
class alignas(__COMPLEX_ALIGNMENT) complex {
 public:
  typedef T value_type;

  constexpr complex(T real = 0, T imaginary = 0) : real_(real), imaginary_(imaginary) {}
  template <class U>
  constexpr complex(const complex<U>& other) : real_(other.real()), imaginary_(other.imag()) {}
  template <
      class Other, class = typename Other::value_type, class = decltype(Other().imag()),
      ::std::enable_if_t<!::std::is_same_v<Other, complex<typename Other::value_type>>, int> = 0>
  constexpr complex(const Other& foreign) : real_(foreign.real()), imaginary_(foreign.imag()) {}

  constexpr T real() const { return real_; }
  constexpr T imag() const { return imaginary_; }
  __COMPLEX_SIDES void real(T value) { real_ = value; }
  __COMPLEX_SIDES void imag(T value) { imaginary_ = value; }

  __COMPLEX_SIDES complex operator+() const { return *this; }
  __COMPLEX_SIDES complex operator-() const { return {-real_, -imaginary_}; }
  __COMPLEX_SIDES complex& operator+=(complex z) {
    return *this = {real_ + z.real_, imaginary_ + z.imaginary_};
  }
  __COMPLEX_SIDES complex& operator-=(complex z) { return *this += -z; }
  __COMPLEX_SIDES complex& operator*=(T x) { return *this = {real_ * x, imaginary_ * x}; }
  __COMPLEX_SIDES complex& operator/=(T x) { return *this = {real_ / x, imaginary_ / x}; }
  __COMPLEX_SIDES complex& operator*=(complex z) {
    return *this = {real_ * z.real_ - imaginary_ * z.imaginary_,
                    real_ * z.imaginary_ + imaginary_ * z.real_};
  }
  __COMPLEX_SIDES complex& operator/=(complex z) {
    // Scaling by a power of two is exact, and keeps the squares in range.
    T scale = 1;
    if constexpr (!::std::is_integral_v<T>)
      scale = exp2(logb(fmax(fabs(z.real_), fabs(z.imaginary_))));
    z /= scale;
    *this *= complex(z.real_, -z.imaginary_);
    return (*this /= z.real_ * z.real_ + z.imaginary_ * z.imaginary_) /= scale;
  }
  __COMPLEX_SIDES bool operator==(complex z) const {
    return real_ == z.real_ && imaginary_ == z.imaginary_;
  }
  __COMPLEX_SIDES bool operator!=(complex z) const { return !(*this == z); }

 private:
  T real_, imaginary_;
};

// clang-format off
#define __COMPLEX_OPERATOR(op) \
  template <class T> __COMPLEX_SIDES complex<T> operator op(complex<T> a, complex<T> b) { return a op##= b; } \
  template <class T> __COMPLEX_SIDES complex<T> operator op(complex<T> a, T b) { return a op##= b; } \
  template <class T> __COMPLEX_SIDES complex<T> operator op(T a, complex<T> b) { return complex<T>(a) op b; }
__COMPLEX_OPERATOR(+) __COMPLEX_OPERATOR(-) __COMPLEX_OPERATOR(*) __COMPLEX_OPERATOR(/)

#define __OF_COMPLEX(Result, name, ...) \
  template <class T> __COMPLEX_SIDES Result name(complex<T> z) { return __VA_ARGS__; }
template <class T> __COMPLEX_SIDES complex<T> polar(T size, T angle = 0) {
  return {size * cos(angle), size * sin(angle)};
}
__OF_COMPLEX(T, real, z.real())
__OF_COMPLEX(T, imag, z.imag())
__OF_COMPLEX(T, abs, hypot(z.real(), z.imag()))
__OF_COMPLEX(T, arg, atan2(z.imag(), z.real()))
__OF_COMPLEX(T, norm, z.real() * z.real() + z.imag() * z.imag())
__OF_COMPLEX(complex<T>, conj, {z.real(), -z.imag()})
__OF_COMPLEX(complex<T>, exp, polar(exp(z.real()), z.imag()))
__OF_COMPLEX(complex<T>, log, {log(abs(z)), arg(z)})
template <class T> __COMPLEX_SIDES complex<T> sqrt(complex<T> z) {
  const T larger = sqrt(abs(z) / 2 + fabs(z.real()) / 2), smaller = larger == 0 ? 0 : fabs(z.imag()) / (2 * larger);
  return {z.real() < 0 ? smaller : larger, copysign(z.real() < 0 ? larger : smaller, z.imag())};
}
__OF_COMPLEX(complex<T>, sin, {sin(z.real()) * cosh(z.imag()), cos(z.real()) * sinh(z.imag())})
__OF_COMPLEX(complex<T>, cos, {cos(z.real()) * cosh(z.imag()), -sin(z.real()) * sinh(z.imag())})
__OF_COMPLEX(complex<T>, sinh, {sinh(z.real()) * cos(z.imag()), cosh(z.real()) * sin(z.imag())})
__OF_COMPLEX(complex<T>, cosh, {cosh(z.real()) * cos(z.imag()), sinh(z.real()) * sin(z.imag())})
__OF_COMPLEX(complex<T>, __times_i, {-z.imag(), z.real()})
__OF_COMPLEX(complex<T>, tanh, complex<T>(tanh(2 * z.real()), sin(2 * z.imag()) / cosh(2 * z.real())) / (1 + cos(2 * z.imag()) / cosh(2 * z.real())))
__OF_COMPLEX(complex<T>, tan, -__times_i(tanh(__times_i(z))))
__OF_COMPLEX(complex<T>, log10, log(z) / (T)M_LN10)
__OF_COMPLEX(complex<T>, proj, isinf(z.real()) || isinf(z.imag()) ? complex<T>(INFINITY, copysign(T(0), z.imag())) : z)
__OF_COMPLEX(complex<T>, asinh, z.real() < 0 ? -log(sqrt(z * z + T(1)) - z) : log(sqrt(z * z + T(1)) + z))
__OF_COMPLEX(complex<T>, acosh, log(z + sqrt(z + T(1)) * sqrt(z - T(1))))
__OF_COMPLEX(complex<T>, atanh, (log(T(1) + z) - log(T(1) - z)) / T(2))
__OF_COMPLEX(complex<T>, asin, -__times_i(asinh(__times_i(z))))
__OF_COMPLEX(complex<T>, acos, (T)M_PI_2 - asin(z))
__OF_COMPLEX(complex<T>, atan, -__times_i(atanh(__times_i(z))))
template <class T> __COMPLEX_SIDES bool operator==(T a, complex<T> b) { return b == a; }
template <class T> __COMPLEX_SIDES bool operator!=(T a, complex<T> b) { return b != a; }
template <class T> __COMPLEX_SIDES complex<T> pow(T base, complex<T> z) { return exp(z * log(complex<T>(base))); }
// clang-format on

template <class T, class Exponent>
__COMPLEX_SIDES complex<T> pow(complex<T> z, Exponent exponent) {
  if constexpr (::std::is_integral<Exponent>::value) {
    complex<T> product = 1;
    for (Exponent left = exponent; left != 0; left /= 2, z *= z) {
      if (left % 2 != 0) product *= z;
    }
    return exponent < 0 ? T(1) / product : product;
  } else {
    return z == T(0) ? z : exp(complex<T>(exponent) * log(z));
  }
}

#ifndef __COMPLEX_OWN_OUTPUT
template <class T>
__host__ ::std::ostream& operator<<(::std::ostream& stream, complex<T> z) {
  return stream << '(' << z.real() << ',' << z.imag() << ')';
}
#endif

// Takes `x`, `(x)` or `(x,y)`.
template <class T>
__host__ ::std::istream& operator>>(::std::istream& stream, complex<T>& z) {
  T real = 0, imaginary = 0;
  char mark = 0;
  if (stream >> mark && mark == '(') {
    if (stream >> real >> mark && mark == ',') stream >> imaginary >> mark;
    if (mark != ')') stream.setstate(::std::ios::failbit);
  } else if (stream) {
    stream.putback(mark) >> real;
  }
  if (stream) z = {real, imaginary};
  return stream;
}

#undef __COMPLEX_SIDES
#undef __COMPLEX_ALIGNMENT
#undef __COMPLEX_OWN_OUTPUT
