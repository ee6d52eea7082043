// Level 2 of BLAS: a matrix and vectors.
#pragma once

#include <cublas/call.h>

namespace __cublas {

// A band is stored with a row for each diagonal, so a step along one is a step to the next column.
inline Operand banded(const Call& call, const void* data, Index rows, Index columns, Index below,
                      Index above, Index leading) {
  Matrix band = Matrix(data, call.element, rows, columns, leading - 1).band(below, above);
  band.data += above * band.row_step;
  return {band, "band", "A", leading};
}

enum Storage { kFull, kBanded, kPacked };

// A square matrix of which one triangle is stored. A packed one has no gaps between its columns, so
// the routine works on a copy.
struct Triangle {
  Triangle(const Call& call, Storage storage, Fill fill, int n, int k, const void* data,
           int leading)
      : operand(call.matrix("A", data, n, n, leading).triangle(fill)),
        packed(storage == kPacked),
        fill(fill),
        n(n) {
    const bool lower = fill == CUBLAS_FILL_MODE_LOWER;
    if (storage == kBanded)
      operand = banded(call, data, n, n, lower ? k : 0, lower ? 0 : k, leading);
    if (packed) operand = {Matrix(data, call.element, n * (n + 1LL) / 2, 1, 0), "packed", "AP"};
  }

  template <class Work>
  __host__ void use(Use how, bool unit, Work work) const {
    if (!packed) return work(how == kRead ? operand.read_triangle(unit) : operand.use(how));
    const Matrix stored = operand.use(unit ? kMove : how);
    if (stored.rows == 0) return;  // it is at fault
    const Workspace square(stored.element, n, n);
    for_each_column(square, stored,
                    [](const Matrix& full, const Matrix& part) { add(full, 1, part, 0); });
    work(operand.with(square).triangle(fill).layout);
    if (how == kRead) return;
    for_each_column(square, stored,
                    [](const Matrix& full, const Matrix& part) { add(part, 1, full, 0); });
  }

  template <class Visit>
  __host__ void for_each_column(const Matrix& square, const Matrix& stored, Visit visit) const {
    const bool lower = fill == CUBLAS_FILL_MODE_LOWER;
    for (Index j = 0, start = 0; j < n; ++j) {
      const Index length = lower ? n - j : j + 1;
      visit(square.block(lower ? j : 0, j, length, 1), stored.block(start, 0, length, 1));
      start += length;
    }
  }

  Operand operand;
  bool packed;
  Fill fill;
  int n;
};

// Checks the sizes that follow `n`, the first of which has this number, up to the leading
// dimension. `between` other arguments come before that. Returns the number of the last.
__host__ inline int check_storage(Call& call, int number, Storage storage, int n, int k,
                                  int between, int lda) {
  call.size(number, "n", n);
  if (storage == kBanded) call.size(++number, "k", k);
  number += between;
  if (storage != kPacked) call.leading(++number, "lda", lda, storage == kBanded ? k + 1 : n);
  return number;
}

struct MatrixVector {
  Op op;
  Coefficient alpha, beta;
  Operand a, x, y;

  __host__ void run(Batch of_a = {}, Batch of_x = {}, Batch of_y = {}, int index = -1) const {
    const Scalar factor = alpha.get(), kept = beta.get();
    const Matrix left = apply(op, a.member(of_a, index).read(factor)),
                 right = x.member(of_x, index).read(factor);
    multiply(y.member(of_y, index).update(kept), factor, left, right, kept);
  }
};

// This one prints nothing, and takes any sizes and increments.
__host__ inline Status gemv(Call call, Op op, int m, int n, const void* alpha, const void* A,
                            int lda, const void* x, int incx, const void* beta, const void* y,
                            int incy, int count = 1, Batch of_a = {}, Batch of_x = {},
                            Batch of_y = {}) {
  call.choice(0, "trans", op, 3);
  call.leading(0, "lda", lda, m);
  call.require(count >= 0, 0, "least", "batchCount", count, 0, CUBLAS_STATUS_EXECUTION_FAILED);
  const bool plain = op == CUBLAS_OP_N;
  const MatrixVector product{op,
                             call.coefficient("alpha", alpha),
                             call.coefficient("beta", beta),
                             call.matrix("A", A, m, n, lda),
                             call.vector("x", x, plain ? n : m, incx),
                             call.vector("y", y, plain ? m : n, incy)};
  return call.run(m > 0 && n > 0 && count > 0, [=] {
    for (int index = 0; index < count; ++index) product.run(of_a, of_x, of_y, index);
  });
}

__host__ inline Status gbmv(Call call, Op op, int m, int n, int kl, int ku, const void* alpha,
                            const void* A, int lda, const void* x, int incx, const void* beta,
                            void* y, int incy) {
  call.choice(1, "trans", op, 3);
  call.size(2, "m", m), call.size(3, "n", n), call.size(4, "kl", kl), call.size(5, "ku", ku);
  call.leading(8, "lda", lda, kl + ku + 1LL);
  call.increment(10, "incx", incx), call.increment(13, "incy", incy);
  const bool plain = op == CUBLAS_OP_N;
  const MatrixVector product{op,
                             call.coefficient("alpha", alpha),
                             call.coefficient("beta", beta),
                             banded(call, A, m, n, kl, ku, lda),
                             call.vector("x", x, plain ? n : m, incx),
                             call.vector("y", y, plain ? m : n, incy)};
  return call.run(m > 0 && n > 0, [=] { product.run(); });
}

__host__ inline Status symv(Call call, Storage storage, bool hermitian, Fill fill, int n, int k,
                            const void* alpha, const void* A, int lda, const void* x, int incx,
                            const void* beta, void* y, int incy) {
  call.choice(1, "uplo", fill, 2);
  const int last = check_storage(call, 2, storage, n, k, 2, lda);
  call.increment(last + 2, "incx", incx), call.increment(last + 5, "incy", incy);
  const Coefficient factor = call.coefficient("alpha", alpha),
                    kept = call.coefficient("beta", beta);
  const Triangle stored(call, storage, fill, n, k, A, lda);
  const Operand from = call.vector("x", x, n, incx), to = call.vector("y", y, n, incy);
  return call.run(n > 0, [=] {
    stored.use(kRead, false, [&](const Matrix& a) {
      multiply_symmetric(to.update(kept.get()), factor.get(), a, hermitian, from.read(),
                         kept.get());
    });
  });
}

__host__ inline Status trmv(Call call, Storage storage, bool solves, Fill fill, Op op, Diag diag,
                            int n, int k, const void* A, int lda, void* x, int incx) {
  call.choice(1, "uplo", fill, 2), call.choice(2, "trans", op, 3), call.choice(3, "diag", diag, 2);
  call.increment(check_storage(call, 4, storage, n, k, 1, lda) + 2, "incx", incx);
  const Triangle stored(call, storage, fill, n, k, A, lda);
  const Operand vector = call.vector("x", x, n, incx);
  const bool unit = diag == CUBLAS_DIAG_UNIT;
  return call.run(n > 0, [=] {
    stored.use(kRead, unit, [&](const Matrix& a) {
      const Matrix b = vector.update();
      if (b.rows != a.rows) return;  // one of them is at fault
      if (solves) return solve(apply(op, a), unit, b);
      multiply_triangular(b, 1, apply(op, a), unit, b);
    });
  });
}

__host__ inline Status ger(Call call, bool conjugates, int m, int n, const void* alpha,
                           const void* x, int incx, const void* y, int incy, void* A, int lda) {
  call.size(1, "m", m), call.size(2, "n", n);
  call.increment(5, "incx", incx), call.increment(7, "incy", incy);
  call.leading(9, "lda", lda, m);
  const Coefficient factor = call.coefficient("alpha", alpha);
  const Operand left = call.vector("x", x, m, incx), right = call.vector("y", y, n, incy),
                updated = call.matrix("A", A, m, n, lda);
  return call.run(m > 0 && n > 0, [=] {
    multiply(updated.update(), factor.get(), left.read(),
             right.read().transposed().conjugated(conjugates), 1);
  });
}

// c = alpha * a * b' + beta * c in one triangle. With `both`, the transpose of that product too.
__host__ inline void update_symmetric(const Matrix& c, bool hermitian, bool both, Scalar alpha,
                                      const Matrix& a, const Matrix& b, Scalar beta) {
  multiply(c, alpha, a, b.transposed().conjugated(hermitian), beta);
  if (both)
    multiply(c, hermitian ? alpha.conjugated() : alpha, b, a.transposed().conjugated(hermitian), 1);
  if (hermitian) fill(c.diagonal().part(1), 0);
}

// An update of rank 1 or 2. Of rank 1, a Hermitian one has a real alpha.
__host__ inline Status syr(Call call, Storage storage, bool hermitian, int rank, Fill fill, int n,
                           const void* alpha, const void* x, int incx, const void* y, int incy,
                           void* A, int lda) {
  call.choice(1, "uplo", fill, 2);
  call.size(2, "n", n);
  call.increment(5, "incx", incx), call.increment(7, "incy", incy);
  if (storage == kFull) call.leading(5 + 2 * rank, "lda", lda, n);
  const Coefficient factor =
      call.coefficient("alpha", alpha, hermitian && rank == 1 ? call.real() : call.element);
  const Operand left = call.vector("x", x, n, incx),
                right = call.vector(rank == 1 ? "x" : "y", y, n, incy);
  const Triangle stored(call, storage, fill, n, 0, A, lda);
  return call.run(n > 0, [=] {
    stored.use(kUpdate, false, [&](const Matrix& a) {
      update_symmetric(a, hermitian, rank == 2, factor.get(), left.read(), right.read(), 1);
    });
  });
}

}  // namespace __cublas

// clang-format off
#define __GEMV(name, T, R, type, label) \
  __CUBLAS_CALL(name, cublasOperation_t trans, int m, int n, const T* alpha, const T* A, int lda, \
                const T* x, int incx, const T* beta, T* y, int incy) { \
    return __cublas::gemv({handle, type}, trans, m, n, alpha, A, lda, x, incx, beta, y, incy); } \
  __CUBLAS_CALL(name##Batched, cublasOperation_t trans, int m, int n, const T* alpha, \
                const T* const* A, int lda, const T* const* x, int incx, const T* beta, \
                T* const* y, int incy, int count) { \
    return __cublas::gemv({handle, type}, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, \
                          count, __cublas::kListed, __cublas::kListed, __cublas::kListed); } \
  __CUBLAS_CALL(name##StridedBatched, cublasOperation_t trans, int m, int n, const T* alpha, \
                const T* A, int lda, long long strideA, const T* x, int incx, long long stridex, \
                const T* beta, T* y, int incy, long long stridey, int count) { \
    return __cublas::gemv({handle, type}, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, \
                          count, {strideA}, {stridex}, {stridey}); }
__CUBLAS_ALL(__GEMV, gemv, "")

#define __GBMV(name, T, R, type, label) \
  __CUBLAS_CALL(name, cublasOperation_t trans, int m, int n, int kl, int ku, const T* alpha, \
                const T* A, int lda, const T* x, int incx, const T* beta, T* y, int incy) { \
    return __cublas::gbmv({handle, type, label}, trans, m, n, kl, ku, alpha, A, lda, x, incx, \
                          beta, y, incy); }
__CUBLAS_ALL(__GBMV, gbmv, "GBMV ")

#define __SYMV_OF(name, T, type, hermitian) \
  __CUBLAS_CALL(name, cublasFillMode_t uplo, int n, const T* alpha, const T* A, int lda, \
                const T* x, int incx, const T* beta, T* y, int incy) { \
    return __cublas::symv({handle, type}, __cublas::kFull, hermitian, uplo, n, 0, alpha, A, lda, \
                          x, incx, beta, y, incy); }
#define __SYMV(name, T, R, type, label) __SYMV_OF(name, T, type, false)
#define __HEMV(name, T, R, type, label) __SYMV_OF(name, T, type, true)
__CUBLAS_ALL(__SYMV, symv, "")
__CUBLAS_COMPLEX(__HEMV, hemv, "")

// A real symmetric matrix is Hermitian too.
#define __HBMV(name, T, R, type, label) \
  __CUBLAS_CALL(name, cublasFillMode_t uplo, int n, int k, const T* alpha, const T* A, int lda, \
                const T* x, int incx, const T* beta, T* y, int incy) { \
    return __cublas::symv({handle, type, label}, __cublas::kBanded, true, uplo, n, k, alpha, A, \
                          lda, x, incx, beta, y, incy); }
__CUBLAS_REAL(__HBMV, sbmv, "SBMV ")
__CUBLAS_COMPLEX(__HBMV, hbmv, "HBMV ")

#define __HPMV(name, T, R, type, label) \
  __CUBLAS_CALL(name, cublasFillMode_t uplo, int n, const T* alpha, const T* AP, const T* x, \
                int incx, const T* beta, T* y, int incy) { \
    return __cublas::symv({handle, type, label}, __cublas::kPacked, true, uplo, n, 0, alpha, AP, \
                          0, x, incx, beta, y, incy); }
__CUBLAS_REAL(__HPMV, spmv, "SPMV ")
__CUBLAS_COMPLEX(__HPMV, hpmv, "HPMV ")

#define __TRIANGULAR(name, T, type, label, solves, storage, k, lda, ...) \
  __CUBLAS_CALL(name, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag, \
                int n, __VA_ARGS__, T* x, int incx) { \
    return __cublas::trmv({handle, type, label}, __cublas::storage, solves, uplo, trans, diag, n, \
                          k, A, lda, x, incx); }
#define __TRIANGLES(t, T, type, L, verb, V, solves) \
  __TRIANGULAR(t##r##verb, T, type, L "R" V, solves, kFull, 0, lda, const T* A, int lda) \
  __TRIANGULAR(t##b##verb, T, type, L "B" V, solves, kBanded, k, lda, int k, const T* A, int lda) \
  __TRIANGULAR(t##p##verb, T, type, L "P" V, solves, kPacked, 0, 0, const T* A)
#define __TRMV_AND_TRSV(t, T, R, type, label) \
  __TRIANGLES(t, T, type, label, mv, "MV ", false) __TRIANGLES(t, T, type, label, sv, "SV ", true)
__CUBLAS_ALL(__TRMV_AND_TRSV, t, "T")

#define __GER_OF(name, T, type, label, conjugates) \
  __CUBLAS_CALL(name, int m, int n, const T* alpha, const T* x, int incx, const T* y, int incy, \
                T* A, int lda) { \
    return __cublas::ger({handle, type, label}, conjugates, m, n, alpha, x, incx, y, incy, A, lda); }
#define __GER(name, T, R, type, label) __GER_OF(name, T, type, label, false)
#define __GERC(name, T, R, type, label) __GER_OF(name, T, type, label, true)
__CUBLAS_REAL(__GER, ger, "GER  ")
__CUBLAS_COMPLEX(__GER, geru, "GERU ")
__CUBLAS_COMPLEX(__GERC, gerc, "GERC ")

#define __UPDATES(name, T, Alpha, type, label, storage, hermitian, lda, ...) \
  __CUBLAS_CALL(name, cublasFillMode_t uplo, int n, const Alpha* alpha, const T* x, int incx, \
                __VA_ARGS__) { \
    return __cublas::syr({handle, type, label "  "}, __cublas::storage, hermitian, 1, uplo, n, \
                         alpha, x, incx, x, incx, A, lda); } \
  __CUBLAS_CALL(name##2, cublasFillMode_t uplo, int n, const T* alpha, const T* x, int incx, \
                const T* y, int incy, __VA_ARGS__) { \
    return __cublas::syr({handle, type, label "2  "}, __cublas::storage, hermitian, 2, uplo, n, \
                         alpha, x, incx, y, incy, A, lda); }
#define __SYR(name, T, R, type, label) __UPDATES(name, T, T, type, label, kFull, false, lda, T* A, int lda)
#define __HER(name, T, R, type, label) __UPDATES(name, T, R, type, label, kFull, true, lda, T* A, int lda)
#define __SPR(name, T, R, type, label) __UPDATES(name, T, T, type, label, kPacked, false, 0, T* A)
#define __HPR(name, T, R, type, label) __UPDATES(name, T, R, type, label, kPacked, true, 0, T* A)
__CUBLAS_ALL(__SYR, syr, "SYR")
__CUBLAS_COMPLEX(__HER, her, "HER")
__CUBLAS_REAL(__SPR, spr, "SPR")
__CUBLAS_COMPLEX(__HPR, hpr, "HPR")
// clang-format on
