// Level 1 of BLAS: vectors. No length or increment is an error here: a wrong one means no work.
#pragma once

#include <cublas/call.h>

namespace __cublas {

__host__ inline Status axpy(Call call, int n, const void* alpha, Element scale, const void* x,
                            int incx, void* y, int incy) {
  const Coefficient factor = call.coefficient("alpha", alpha, scale);
  const Operand from = call.vector("x", x, n, incx), to = call.vector("y", y, n, incy);
  return call.run(n > 0, [=] {
    const Scalar times = factor.get();
    if (times.is_zero()) return;
    const Matrix added = from.read();
    add(to.update(), times, added, 1);
  });
}

__host__ inline Status scal(Call call, int n, const void* alpha, Element scale, void* x, int incx) {
  const Coefficient factor = call.coefficient("alpha", alpha, scale);
  const Operand scaled = call.vector("x", x, n, incx);
  return call.run(n > 0 && incx > 0, [=] { add(scaled.update(), factor.get(), scaled.layout, 0); });
}

__host__ inline Status copy(Call call, int n, const void* x, int incx, void* y, int incy,
                            bool swaps) {
  const Operand from = call.vector("x", x, n, incx), to = call.vector("y", y, n, incy);
  return call.run(n > 0, [=] {
    if (swaps) return exchange(from.write(), to.write());
    add(to.write(), 1, from.use(kMove), 0);
  });
}

__host__ inline Scalar inner_product(const Matrix& x, const Matrix& y) {
  Scalar sum;
  multiply(Matrix(&sum, widest(x.element.complex), 1, 1, 1), 1, x.transposed(), y, 0);
  return sum;
}

// The library lets this one result be on the device in either mode.
__host__ inline Status dot(Call call, int n, const void* x, int incx, const void* y, int incy,
                           void* result, bool conjugates) {
  const Operand left = call.vector("x", x, max(n, 0), incx),
                right = call.vector("y", y, max(n, 0), incy);
  Operand sum = call.scalar("result", result, call.element);
  if (sum.side == kHost) sum.side = kEither;
  return call.compute([=] {
    const Scalar value = inner_product(left.read().conjugated(conjugates), right.read());
    fill(sum.write(), value);
  });
}

// Scaling saves what would overflow or vanish when squared.
__host__ inline double norm(const Matrix& x) {
  const double squared = inner_product(x.conjugated(), x).re;
  if (x.element.number != kDouble || (squared > 0x1p-900 && !isinf(squared))) return sqrt(squared);
  const double factor = isinf(squared) ? 0x1p-600 : 0x1p600;
  const Workspace scaled(x);
  scale(scaled, factor);
  return sqrt(inner_product(scaled.conjugated(), scaled).re) / factor;
}

// Visits each element's index and size.
template <class Visit>
__host__ void for_each_size(const Matrix& x, Visit visit) {
  constexpr Index kRun = 4096;
  for (Index first = 0; first < x.rows; first += kRun) {
    const Workspace run(x.block(first, 0, min(kRun, x.rows - first), 1), widest(true));
    const Scalar* values = (const Scalar*)run.data;
    for (Index i = 0; i < run.rows; ++i) visit(first + i, values[i].size());
  }
}

__host__ inline double sum_of_sizes(const Matrix& x) {
  double sum = 0;
  for_each_size(x, [&](Index, double size) { sum += size; });
  return sum;
}

// The place of the first largest element, or with a sign of -1 the smallest, counted from 1.
template <int Sign>
__host__ double place_of_extreme(const Matrix& x) {
  Index place = 0;
  double best = 0;
  for_each_size(x, [&](Index index, double size) {
    if (place == 0 || Sign * size > best) place = index + 1, best = Sign * size;
  });
  return place;
}

__host__ inline Status measure(Call call, double (*of)(const Matrix&), int n, const void* x,
                               int incx, void* result, Element type) {
  const Operand measured = call.vector("x", x, incx > 0 ? max(n, 0) : 0, incx),
                answer = call.scalar("result", result, type);
  return call.compute([=] {
    const double value = of(measured.read());
    fill(answer.write(), value);
  });
}

// (x, y) = (xx * x + xy * y, yx * x + yy * y)
__host__ inline void rotate(const Matrix& x, const Matrix& y, Scalar xx, Scalar xy, Scalar yx,
                            Scalar yy) {
  const Workspace before(x);
  add(x, xy, y, xx);
  add(y, yx, before, yy);
}

__host__ inline Status rot(Call call, int n, void* x, int incx, void* y, int incy, const void* c,
                           const void* s, Element sine_type) {
  const Coefficient cosine = call.coefficient("c", c, call.real()),
                    sine = call.coefficient("s", s, sine_type);
  const Operand first = call.vector("x", x, n, incx), second = call.vector("y", y, n, incy);
  return call.run(n > 0, [=] {
    const Scalar along = cosine.get(), across = sine.get();
    rotate(first.update(), second.update(), along, across, across.conjugated().negated(), along);
  });
}

// `param` is a flag and then a matrix. The flag says which of its entries are 0, 1 or -1, and
// unread.
__host__ inline Status rotm(Call call, int n, void* x, int incx, void* y, int incy,
                            const void* param) {
  const Operand given = call.scalar("param", param, call.element, 5);
  double known[5] = {};
  const bool on_device = call.on_device();
  if (!on_device) combine(Matrix(known, widest(false), 5, 1, 0), 1, given.use(kMove), 0);
  const Operand first = call.vector("x", x, n, incx), second = call.vector("y", y, n, incy);
  return call.run(n > 0, [=] {
    double h[5] = {known[0], known[1], known[2], known[3], known[4]};
    if (on_device) combine(Matrix(h, widest(false), 5, 1, 0), 1, given.use(kMove), 0);
    if (h[0] == 0) h[1] = h[4] = 1;
    if (h[0] == 1) h[2] = -1, h[3] = 1;
    if (h[0] != -2) rotate(first.update(), second.update(), h[1], h[3], h[2], h[4]);
  });
}

// The rotation that makes b zero. For reals, b becomes the one number from which it can be rebuilt.
__host__ inline Status rotg(Call call, void* a, void* b, void* c, void* s) {
  const Operand first = call.scalar("a", a, call.element),
                second = call.scalar("b", b, call.element);
  const Operand cosine = call.scalar("c", c, call.real()), sine = call.scalar("s", s, call.element);
  return call.compute([=] {
    const Scalar p = element_at(first.update(), 0, 0), q = element_at(second.update(), 0, 0);
    const double p_size = hypot(p.re, p.im), length = hypot(p_size, hypot(q.re, q.im));
    Scalar r = q, along = 0, across = 1;
    if (!first.layout.element.complex) {
      const bool steep = p_size <= fabs(q.re);
      r = copysign(length, steep ? q.re : p.re);
      along = length == 0 ? 1 : p.re / r.re, across = length == 0 ? 0 : q.re / r.re;
      fill(second.layout, !steep || length == 0 ? across.re : along.re != 0 ? 1 / along.re : 1);
    } else if (p_size != 0) {
      const double re = p.re / p_size, im = p.im / p_size;
      r = {re * length, im * length}, along = p_size / length;
      across = {(re * q.re + im * q.im) / length, (im * q.re - re * q.im) / length};
    }
    fill(first.layout, r), fill(cosine.write(), along), fill(sine.write(), across);
  });
}

}  // namespace __cublas

// clang-format off
#define __AXPY(name, T, R, type, label) \
  __CUBLAS_CALL(name, int n, const T* alpha, const T* x, int incx, T* y, int incy) { \
    return __cublas::axpy({handle, type}, n, alpha, __cublas::element_of(type), x, incx, y, incy); }
__CUBLAS_ALL(__AXPY, axpy, "")

#define __SCAL_BY(name, T, Factor, type, scale) \
  __CUBLAS_CALL(name, int n, const Factor* alpha, T* x, int incx) { \
    return __cublas::scal({handle, type}, n, alpha, __cublas::element_of(scale), x, incx); }
#define __SCAL(name, T, R, type, label) __SCAL_BY(name, T, T, type, type)
__CUBLAS_ALL(__SCAL, scal, "")
__SCAL_BY(cublasCsscal, cuComplex, float, CUDA_C_32F, CUDA_R_32F)
__SCAL_BY(cublasZdscal, cuDoubleComplex, double, CUDA_C_64F, CUDA_R_64F)

#define __COPY(name, T, R, type, label) \
  __CUBLAS_CALL(name, int n, const T* x, int incx, T* y, int incy) { \
    return __cublas::copy({handle, type}, n, x, incx, y, incy, false); }
__CUBLAS_ALL(__COPY, copy, "")

#define __SWAP(name, T, R, type, label) \
  __CUBLAS_CALL(name, int n, T* x, int incx, T* y, int incy) { \
    return __cublas::copy({handle, type}, n, x, incx, y, incy, true); }
__CUBLAS_ALL(__SWAP, swap, "")

#define __DOT_OF(name, T, type, conjugates) \
  __CUBLAS_CALL(name, int n, const T* x, int incx, const T* y, int incy, T* result) { \
    return __cublas::dot({handle, type}, n, x, incx, y, incy, result, conjugates); }
#define __DOT(name, T, R, type, label) __DOT_OF(name, T, type, false)
#define __DOTC(name, T, R, type, label) __DOT_OF(name, T, type, true)
__CUBLAS_REAL(__DOT, dot, "")
__CUBLAS_COMPLEX(__DOT, dotu, "")
__CUBLAS_COMPLEX(__DOTC, dotc, "")

#define __MEASURE(name, T, Result, type, result_type, of) \
  __CUBLAS_CALL(name, int n, const T* x, int incx, Result* result) { \
    return __cublas::measure({handle, type}, __cublas::of, n, x, incx, result, \
                             __cublas::element_of(result_type)); }
#define __MEASURES(Letters, letter, T, R, type, real) \
  __MEASURE(cublas##Letters##nrm2, T, R, type, real, norm) \
  __MEASURE(cublas##Letters##asum, T, R, type, real, sum_of_sizes) \
  __MEASURE(cublasI##letter##amax, T, int, type, CUDA_R_32I, place_of_extreme<1>) \
  __MEASURE(cublasI##letter##amin, T, int, type, CUDA_R_32I, place_of_extreme<-1>)
__MEASURES(S, s, float, float, CUDA_R_32F, CUDA_R_32F)
__MEASURES(D, d, double, double, CUDA_R_64F, CUDA_R_64F)
__MEASURES(Sc, c, cuComplex, float, CUDA_C_32F, CUDA_R_32F)
__MEASURES(Dz, z, cuDoubleComplex, double, CUDA_C_64F, CUDA_R_64F)

#define __ROT_BY(name, T, R, Sine, type, sine) \
  __CUBLAS_CALL(name, int n, T* x, int incx, T* y, int incy, const R* c, const Sine* s) { \
    return __cublas::rot({handle, type}, n, x, incx, y, incy, c, s, __cublas::element_of(sine)); }
#define __ROT(name, T, R, type, label) __ROT_BY(name, T, R, T, type, type)
__CUBLAS_ALL(__ROT, rot, "")
__ROT_BY(cublasCsrot, cuComplex, float, float, CUDA_C_32F, CUDA_R_32F)
__ROT_BY(cublasZdrot, cuDoubleComplex, double, double, CUDA_C_64F, CUDA_R_64F)

#define __ROTG(name, T, R, type, label) \
  __CUBLAS_CALL(name, T* a, T* b, R* c, T* s) { return __cublas::rotg({handle, type}, a, b, c, s); }
__CUBLAS_ALL(__ROTG, rotg, "")

#define __ROTM(name, T, R, type, label) \
  __CUBLAS_CALL(name, int n, T* x, int incx, T* y, int incy, const T* param) { \
    return __cublas::rotm({handle, type}, n, x, incx, y, incy, param); }
__CUBLAS_REAL(__ROTM, rotm, "")
// clang-format on

namespace __cublas {

// A call whose types are arguments. Floats of 16 bits are computed with as floats.
__host__ inline Call typed(Handle handle, cudaDataType data, cudaDataType other,
                           cudaDataType execution) {
  Call call(handle, data);
  const bool narrow = call.element.number <= kBfloat16;
  call.types(other == data && call.element.number <= kDouble &&
             execution == (narrow ? CUDA_R_32F : data));
  return call;
}

}  // namespace __cublas

__CUBLAS_CALL(cublasAxpyEx, int n, const void* alpha, cudaDataType alpha_type, const void* x,
              cudaDataType x_type, int incx, void* y, cudaDataType y_type, int incy,
              cudaDataType execution) {
  return __cublas::axpy(__cublas::typed(handle, x_type, y_type, execution), n, alpha,
                        __cublas::element_of(alpha_type), x, incx, y, incy);
}
__CUBLAS_CALL(cublasScalEx, int n, const void* alpha, cudaDataType alpha_type, void* x,
              cudaDataType x_type, int incx, cudaDataType execution) {
  return __cublas::scal(__cublas::typed(handle, x_type, x_type, execution), n, alpha,
                        __cublas::element_of(alpha_type), x, incx);
}
__CUBLAS_CALL(cublasNrm2Ex, int n, const void* x, cudaDataType x_type, int incx, void* result,
              cudaDataType result_type, cudaDataType execution) {
  const cudaDataType computed = __cublas::element_of(x_type).complex ? x_type : execution;
  return __cublas::measure(__cublas::typed(handle, x_type, x_type, computed), __cublas::norm, n, x,
                           incx, result, __cublas::element_of(result_type));
}

#define __DOT_EX(name, conjugates)                                                        \
  __CUBLAS_CALL(name, int n, const void* x, cudaDataType x_type, int incx, const void* y, \
                cudaDataType y_type, int incy, void* result, cudaDataType result_type,    \
                cudaDataType execution) {                                                 \
    __cublas::Call call = __cublas::typed(handle, x_type, y_type, execution);             \
    call.types(result_type == x_type);                                                    \
    return __cublas::dot(call, n, x, incx, y, incy, result, conjugates);                  \
  }
__DOT_EX(cublasDotEx, false)
__DOT_EX(cublasDotcEx, true)
